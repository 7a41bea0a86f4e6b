#pragma once

#include "app/cli/command.h"

namespace tabscope::cli {

// Each is defined in a file of its own.
std::unique_ptr<Command> makeInspectCommand();
std::unique_ptr<Command> makePrepareCommand();
std::unique_ptr<Command> makePredictCommand();
std::unique_ptr<Command> makeExplainCommand();
std::unique_ptr<Command> makeSegmentsCommand();
std::unique_ptr<Command> makeTrustCommand();
std::unique_ptr<Command> makeGainsCommand();
std::unique_ptr<Command> makeSlicesCommand();
std::unique_ptr<Command> makeCounterfactualsCommand();
std::unique_ptr<Command> makeTrainCommand();
std::unique_ptr<Command> makePretrainCommand();
std::unique_ptr<Command> makeEvaluateCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeTuneCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeDriftCommand();
std::unique_ptr<Command> makeRepeatCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeOptionsCommand();

} // namespace tabscope::cli
