#pragma once

#include <string>
#include <string_view>

namespace tabscope {

class RunContext;

/// Throws an Error that says what to install, unless `printToPdf` can work. Call it before a long job, to fail early.
void requirePdfPrinter();

/// Lays out a page from `htmlPage` on A4 sheets, by running tabscope-pdf, which has the Qt that the engine lacks.
std::string printToPdf(std::string_view page, RunContext& context);

} // namespace tabscope
