#pragma once

#include "engine/core/names.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace tabscope {
class RunContext;
}

namespace tabscope::cli {

/// A flag that has just been declared.
class Flag {
public:
    explicit Flag(CLI::Option& option) : option_(&option) {}

    Flag& required();
    /// Its handler is called as each value is met, so that several such flags keep their order.
    Flag& inOrder();
    /// The two may not be given together.
    Flag& excludes(const Flag& other);

private:
    CLI::Option* option_;
};

/// Declares a command's arguments, and keeps CLI11, which is slow to compile, out of the commands' files.
/// `name` is "--flag", or a word in capitals for an argument that is given by position and required.
/// `placeholder` stands for the value in the help. A handler refuses a value by throwing a UsageError.
class Flags {
public:
    explicit Flags(CLI::App& command) : command_(command) {}

    /// Starts a heading in the help.
    void section(std::string title) { section_ = std::move(title); }

    void positional(const std::string& name, std::string& value, const std::string& help);
    /// One or more arguments, given by position.
    void positionals(const std::string& name, std::vector<std::string>& values, const std::string& help);
    Flag toggle(const std::string& name, bool& value, const std::string& help);
    Flag text(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help);
    /// These three show the variable's current value as the default in the help, unless `help` has the word "default".
    Flag number(const std::string& name, const std::string& placeholder, double& value, double low, double high,
                const std::string& help);
    Flag integer(const std::string& name, int& value, int low, int high, const std::string& help);
    Flag integer(const std::string& name, std::uint64_t& value, const std::string& help);

    using Handler = std::function<void(const std::string&)>;
    Flag once(const std::string& name, const std::string& placeholder, Handler handler, const std::string& help);
    /// May be given many times.
    Flag repeated(const std::string& name, const std::string& placeholder, Handler handler, const std::string& help);
    /// The same, but each time it may also take several values.
    Flag list(const std::string& name, const std::string& placeholder, Handler handler, const std::string& help);
    Flag choice(const std::string& name, const std::vector<std::string>& words, Handler handler,
                const std::string& help);

    /// `value` is an Enum, or an optional one.
    template <class Enum, std::size_t Count, class Value>
    Flag choice(const std::string& name, const Names<Enum, Count>& names, Value& value, const std::string& help) {
        return choice(
            name, names.list(),
            [names, &value](const std::string& word) {
                const Enum chosen = *names.find(word);
                value = chosen;
            },
            help);
    }

private:
    CLI::App& command_;
    std::string section_ = "Options";
};

/// One of the program's commands. To add one, give it a file, and a line in commands.h and main.cpp.
class Command {
public:
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    virtual std::string summary() const = 0;
    /// Every command also gets --threads and --quiet.
    virtual void declare(Flags& flags) = 0;
    /// Prints through console.h. An Error gives exit status 1, and a UsageError 2.
    /// `context` draws the progress bar, and Ctrl-C cancels it.
    virtual void run(RunContext& context) = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Parses the arguments, runs the command that they name, and returns the exit status.
int runProgram(const Commands& commands, int argumentCount, char** arguments);

} // namespace tabscope::cli
