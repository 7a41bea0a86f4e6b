#include "app/cli/commands.h"

int main(int argc, char** argv) {
    using namespace tabscope::cli;
    Commands commands;
    commands.push_back(makeInspectCommand());
    commands.push_back(makePrepareCommand());
    commands.push_back(makeTrainCommand());
    commands.push_back(makePretrainCommand());
    commands.push_back(makeTuneCommand());
    commands.push_back(makeEvaluateCommand());
    commands.push_back(makePredictCommand());
    commands.push_back(makeExplainCommand());
    commands.push_back(makeSegmentsCommand());
    commands.push_back(makeTrustCommand());
    commands.push_back(makeGainsCommand());
    commands.push_back(makeSlicesCommand());
    commands.push_back(makeCounterfactualsCommand());
    commands.push_back(makeReportCommand());
    commands.push_back(makeDriftCommand());
    commands.push_back(makeRepeatCommand());
    commands.push_back(makeCompareCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeOptionsCommand());
    return runProgram(commands, argc, argv);
}
