#include "app/cli/commands.h"

int main(int argc, char** argv) {
    using namespace tabscope::cli;
    Commands commands;
    commands.push_back(makeInspectCommand());
    commands.push_back(makePredictCommand());
    commands.push_back(makeExplainCommand());
    commands.push_back(makeTrustCommand());
    return runProgram(commands, argc, argv);
}
