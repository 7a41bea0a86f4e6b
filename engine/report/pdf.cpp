#include "engine/report/pdf.h"

#include "engine/core/helper_program.h"
#include "engine/core/run_context.h"

namespace tabscope {
namespace {

constexpr const char* pdfPrinter = "weasyprint";

} // namespace

void requirePdfPrinter() {
    if (!isInstalled(pdfPrinter)) {
        throw Error(Message::tr("Saving as PDF needs the program WeasyPrint, which was not found. Install the package "
                                "“weasyprint”, or save the report as HTML and print it from a browser."));
    }
}

std::string printToPdf(std::string_view page, RunContext& context) {
    requirePdfPrinter();
    context.report(Message::tr("Laying out the pages"), 0);
    return runFilter({pdfPrinter, "--quiet", "--encoding", "utf-8", "-", "-"}, page, context);
}

} // namespace tabscope
