#pragma once

#include "ui/controls/checks/check_list.h"

namespace tabscope::ui {

class Document;

/// All checks on the document's table: those from reading it, and those from the review of training on it.
/// The buttons of a question change the document's settings.
Findings findingsAbout(Document& document);

} // namespace tabscope::ui
