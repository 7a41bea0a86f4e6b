#include "engine/report/pdf.h"

#include "engine/core/helper_program.h"
#include "engine/core/platform.h"
#include "engine/core/run_context.h"

namespace tabscope {
namespace {

std::filesystem::path pdfPrinter() {
    return runningProgram().replace_filename("tabscope-pdf");
}

} // namespace

void requirePdfPrinter() {
    if (std::error_code ignored; !std::filesystem::exists(pdfPrinter(), ignored)) {
        throw Error(Message::tr("Saving as PDF needs the program “%1”, which is built and installed with TabScope's "
                                "window. Install it, or save the report as HTML and print it from a browser.")
                        .with(pdfPrinter().string()));
    }
}

std::string printToPdf(std::string_view page, RunContext& context) {
    requirePdfPrinter();
    context.report(Message::tr("Laying out the pages"), 0);
    return runFilter(pdfPrinter(), page, context);
}

} // namespace tabscope
