#include "engine/formats/statistics/statistics_parser.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>

namespace tabscope {
namespace {

/// ReadStat's own input makes a system call for each row, and cannot read from memory.
struct StatisticsInput {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file;
    bool endedMidway = false;

    static StatisticsInput& of(void* input) { return *static_cast<StatisticsInput*>(input); }

    void attachTo(readstat_parser_t* parser) {
        readstat_set_io_ctx(parser, this);
        readstat_set_open_handler(parser, [](const char*, void*) { return 0; });
        readstat_set_close_handler(parser, [](void*) { return 0; });
        readstat_set_update_handler(parser, [](long, readstat_progress_handler, void*, void*) { return READSTAT_OK; });
        readstat_set_seek_handler(parser, [](readstat_off_t offset, readstat_io_flags_t from, void* input) {
            std::FILE* open = of(input).file.get();
            return fseeko(open, offset, originOf(from)) == 0 ? ftello(open) : readstat_off_t{-1};
        });
        readstat_set_read_handler(parser, [](void* room, std::size_t wanted, void* input) {
            const std::size_t count = std::fread(room, 1, wanted, of(input).file.get());
            of(input).endedMidway |= count > 0 && count < wanted;
            return static_cast<ssize_t>(count);
        });
    }

    static int originOf(readstat_io_flags_t from) {
        if (from == READSTAT_SEEK_SET) {
            return SEEK_SET;
        }
        return from == READSTAT_SEEK_CUR ? SEEK_CUR : SEEK_END;
    }
};

struct StatisticsCalls {
    const StatisticsHandlers& handlers;
    std::exception_ptr failure; ///< Exceptions must not pass through the C parser, so they wait here.

    template <class Handler, class... Arguments>
    static int call(void* calls, Handler StatisticsHandlers::* handler, Arguments&&... arguments) {
        auto& self = *static_cast<StatisticsCalls*>(calls);
        try {
            if (self.handlers.*handler && !self.failure) {
                (self.handlers.*handler)(std::forward<Arguments>(arguments)...);
            }
        } catch (...) {
            self.failure = std::current_exception();
        }
        return self.failure ? READSTAT_HANDLER_ABORT : READSTAT_HANDLER_OK;
    }

    static std::string_view viewOf(const char* text) { return text != nullptr ? text : ""; }

    /// In a damaged Stata file, ReadStat passes on a name that has no end.
    static std::string_view labelSetOf(const char* name) {
        constexpr std::size_t longest = 32;
        return name != nullptr ? std::string_view(name, strnlen(name, longest)) : "";
    }

    void attachTo(readstat_parser_t* parser) const {
        readstat_set_metadata_handler(parser, [](readstat_metadata_t* facts, void* calls) {
            return call(calls, &StatisticsHandlers::size, readstat_get_row_count(facts), readstat_get_var_count(facts));
        });
        readstat_set_variable_handler(parser, [](int, readstat_variable_t* variable, const char* labels, void* calls) {
            return call(calls, &StatisticsHandlers::variable, *variable, labelSetOf(labels));
        });
        readstat_set_value_label_handler(
            parser, [](const char* labels, readstat_value_t value, const char* label, void* calls) {
                return call(calls, &StatisticsHandlers::label, labelSetOf(labels), value, viewOf(label));
            });
        if (handlers.value) {
            readstat_set_value_handler(parser,
                                       [](int, readstat_variable_t* variable, readstat_value_t value, void* calls) {
                                           return call(calls, &StatisticsHandlers::value, *variable, value);
                                       });
        }
    }
};

std::FILE* openStream(const TableSource& source) {
    return source.bytes ? fmemopen(const_cast<char*>(source.bytes->data()), source.bytes->size(), "rb")
                        : std::fopen(source.readablePath().c_str(), "rbe");
}

bool isAboutEncoding(readstat_error_t status) {
    return status == READSTAT_ERROR_UNSUPPORTED_CHARSET || status == READSTAT_ERROR_CONVERT ||
           status == READSTAT_ERROR_CONVERT_BAD_STRING || status == READSTAT_ERROR_CONVERT_SHORT_STRING;
}

} // namespace

bool parseStatistics(ParseFunction parse, const TableSource& source, const ReadSettings& settings,
                     const StatisticsHandlers& handlers) {
    StatisticsInput input{{openStream(source), std::fclose}};
    if (!input.file) {
        const Message cause = Message::cause(std::generic_category().message(errno));
        throw Error(Message::tr("Cannot read “%1”: %2.").with(source.path.string(), cause));
    }
    const std::unique_ptr<readstat_parser_t, void (*)(readstat_parser_t*)> parser(readstat_parser_init(),
                                                                                  readstat_parser_free);
    StatisticsCalls calls{handlers, nullptr};
    input.attachTo(parser.get());
    calls.attachTo(parser.get());
    if (settings.encoding) {
        readstat_set_file_character_encoding(parser.get(), settings.encoding->c_str());
    }
    errno = 0;
    const readstat_error_t status = parse(parser.get(), "", &calls);
    if (calls.failure) {
        std::rethrow_exception(calls.failure);
    }
    if (status == READSTAT_ERROR_MALLOC && errno == ENOMEM) { // It also says this of sizes that no file has.
        throw std::bad_alloc();
    }
    if (isAboutEncoding(status)) {
        throw Error(Message::tr("The text in “%1” cannot be decoded. Set its encoding, such as windows-1252 or UTF-8.")
                        .with(source.name()));
    }
    if (status != READSTAT_OK || std::ferror(input.file.get()) != 0) {
        throw damagedStatistics(source.name());
    }
    return !input.endedMidway;
}

Error damagedStatistics(const std::string& name) {
    return Error(Message::tr("The file “%1” is cut short or damaged. Save or copy it again.").with(name));
}

} // namespace tabscope
