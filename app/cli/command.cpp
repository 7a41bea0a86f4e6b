#include "app/cli/command.h"

#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "engine/core/parallel.h"
#include "engine/core/version.h"
#include "engine/formats/databases/address.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace tabscope::cli {
namespace {

enum ExitStatus { Success = 0, DataProblem = 1, WrongUsage = 2, Interrupted = 130 };

template <class Number>
std::optional<Number> parseWithin(std::string_view text, Number low, Number high) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, value);
    const bool valid = read.ec == std::errc() && read.ptr == end && value >= low && value <= high;
    return valid ? std::optional(value) : std::nullopt;
}

template <class Number>
Flags::Handler numberHandler(const std::string& name, Number& value, Number low, Number high) {
    return [name, &value, low, high](const std::string& text) {
        const std::optional<Number> parsed = parseWithin(text, low, high);
        if (!parsed) {
            const Message complaint = std::is_integral_v<Number>
                                          ? Message::tr("%1 must be a whole number from %2 to %3, not “%4”.")
                                          : Message::tr("%1 must be a number from %2 to %3, not “%4”.");
            throw UsageError(complaint.with(name, low, high, text));
        }
        value = *parsed;
    };
}

template <class Number>
std::string withDefault(const std::string& help, Number value) {
    const bool statesIt = help.find("default") != std::string::npos;
    return statesIt ? help : Message::tr("%1 (default: %2)").with(help, value).text();
}

struct SharedFlags {
    int threads = 0;
    bool quiet = false;

    void addTo(Flags& flags) {
        constexpr int mostThreads = 1024;
        flags.section("Running");
        flags.integer("--threads", threads, 0, mostThreads, "Threads to use (default: one for each core)");
        flags.toggle("--quiet", quiet, "Print only results, warnings and errors");
    }
};

/// Returns the command to run, or null if the arguments asked only for the help or the version.
Command* parseArguments(const Commands& commands, SharedFlags& shared, int argumentCount, char** arguments) {
    constexpr int helpColumn = 34;
    CLI::App program("Trains TabNet and NODE on a table, and explains them.", "tabscope-cli");
    program.set_version_flag("--version", "tabscope-cli " + std::string(version()), "Print the version");
    program.set_help_flag("-h,--help", "Print this help");
    program.require_subcommand(0, 1);
    program.get_formatter()->column_width(helpColumn);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.get_formatter()->label("REQUIRED", "(required)");
    for (const auto& command : commands) {
        Flags flags(*program.add_subcommand(command->name(), command->summary())->group("Commands"));
        command->declare(flags);
        shared.addTo(flags);
    }
    program.footer("\"tabscope-cli COMMAND --help\" lists a command's flags.");

    try {
        program.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return nullptr;
    } catch (const CLI::ParseError& error) {
        const auto chosen = program.get_subcommands();
        if (chosen.empty()) {
            throw UsageError(
                Message::tr("There is no command “%1”. “tabscope-cli --help” lists the commands.").with(arguments[1]));
        }
        throw UsageError(Message::tr("%1. “tabscope-cli %2 --help” lists the command's arguments.")
                             .with(error.what(), chosen.front()->get_name()));
    }
    for (const auto& command : commands) {
        if (program.got_subcommand(command->name())) {
            return command.get();
        }
    }
    std::cerr << program.help();
    throw UsageError(Message::tr("Name one of the commands."));
}

} // namespace

Flag& Flag::required() {
    option_->required();
    return *this;
}

Flag& Flag::inOrder() {
    option_->trigger_on_parse();
    return *this;
}

Flag& Flag::excludes(const Flag& other) {
    option_->excludes(other.option_);
    return *this;
}

void Flags::positional(const std::string& name, std::string& value, const std::string& help) {
    command_.add_option(name, value, help)->type_name("")->required();
}

void Flags::positionals(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    command_.add_option(name, values, help)->type_name("")->required();
}

Flag Flags::toggle(const std::string& name, bool& value, const std::string& help) {
    return Flag(*command_.add_flag(name, value, help)->group(section_));
}

Flag Flags::text(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help) {
    return once(name, placeholder, [&value](const std::string& text) { value = text; }, help);
}

Flag Flags::number(const std::string& name, const std::string& placeholder, double& value, double low, double high,
                   const std::string& help) {
    return once(name, placeholder, numberHandler(name, value, low, high), withDefault(help, value));
}

Flag Flags::integer(const std::string& name, int& value, int low, int high, const std::string& help) {
    return once(name, "N", numberHandler(name, value, low, high), withDefault(help, value));
}

Flag Flags::integer(const std::string& name, std::uint64_t& value, const std::string& help) {
    return once(name, "N", numberHandler<std::uint64_t>(name, value, 0, UINT64_MAX), withDefault(help, value));
}

Flag Flags::once(const std::string& name, const std::string& placeholder, Handler handler, const std::string& help) {
    const auto takeAll = [handler = std::move(handler)](const CLI::results_t& values) {
        std::ranges::for_each(values, handler);
        return true;
    };
    // The last one wins, so that a script can add to a command that it was given.
    return Flag(*command_.add_option(name, takeAll, help)->type_name(placeholder)->take_last()->group(section_));
}

Flag Flags::repeated(const std::string& name, const std::string& placeholder, Handler handler,
                     const std::string& help) {
    const Flag flag = once(name, placeholder + " ...", std::move(handler), help);
    command_.get_option(name)->take_all();
    return flag;
}

Flag Flags::list(const std::string& name, const std::string& placeholder, Handler handler, const std::string& help) {
    const Flag flag = repeated(name, placeholder, std::move(handler), help);
    command_.get_option(name)->allow_extra_args();
    return flag;
}

Flag Flags::choice(const std::string& name, const std::vector<std::string>& words, Handler handler,
                   const std::string& help) {
    const auto check = [name, words, handler = std::move(handler)](const std::string& word) {
        if (std::ranges::find(words, word) == words.end()) {
            throw UsageError(
                Message::tr("%1 must be one of %2, not “%3”.").with(name, CLI::detail::join(words, ", "), word));
        }
        handler(word);
    };
    return once(name, CLI::detail::join(words, "|"), check, help);
}

int runProgram(const Commands& commands, int argumentCount, char** arguments) {
    // An address that is given in the wrong place is quoted as an unknown command, flag or file.
    const auto complain = [&](std::string text) {
        for (const char* argument : std::span(arguments, argumentCount)) {
            text = withoutPasswordsOf(argument, std::move(text));
        }
        printError(text);
    };
    try {
        SharedFlags shared;
        if (Command* command = parseArguments(commands, shared, argumentCount, arguments)) {
            setThreadCount(shared.threads);
            setQuiet(shared.quiet);
            RunContext context(showProgress);
            const Interrupts interrupts(context);
            command->run(context);
            clearProgress();
        }
        return Success;
    } catch (const UsageError& error) {
        complain(error.what());
        return WrongUsage;
    } catch (const Cancelled&) {
        note(Message::tr("Cancelled."));
        return Interrupted;
    } catch (const std::bad_alloc&) {
        printError("There is not enough memory. Try fewer rows or columns, or a smaller model.");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return DataProblem;
}

} // namespace tabscope::cli
