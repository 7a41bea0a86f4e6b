#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

// Value labels take the place of their codes, and declared missing values are gaps.

TableFormat spssFormat();
TableFormat stataFormat();
/// SAS keeps value labels in a catalog beside the data: NAME.sas7bcat, or else formats.sas7bcat.
TableFormat sasFormat();

} // namespace tabscope
