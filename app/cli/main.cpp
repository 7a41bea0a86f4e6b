#include "app/cli/commands.h"

int main(int argc, char** argv) {
    using namespace tabscope::cli;
    Commands commands;
    return runProgram(commands, argc, argv);
}
