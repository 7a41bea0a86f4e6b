#include "app/cli/commands.h"

int main(int argc, char** argv) {
    using namespace tabscope::cli;
    Commands commands;
    commands.push_back(makeInspectCommand());
    commands.push_back(makePredictCommand());
    return runProgram(commands, argc, argv);
}
