#include "engine/core/digit_groups.h"

#include <algorithm>

namespace tabscope {

std::string withCommas(std::string number) {
    constexpr std::size_t groupLength = 3;
    const std::size_t first = number.starts_with('-') ? 1 : 0;
    std::size_t end = std::min(number.size(), number.find_first_not_of("0123456789", first));
    while (end > first + groupLength) {
        end -= groupLength;
        number.insert(end, 1, ',');
    }
    return number;
}

Message withCountsSpelled(const Message& message, FunctionRef<std::string(long long count)> spell) {
    if (message.isVerbatim()) {
        return message.isCount() ? Message::verbatim(spell(std::stoll(message.pattern()))) : message;
    }
    std::vector<Message> arguments(message.arguments().size());
    std::ranges::transform(message.arguments(), arguments.begin(),
                           [&](const Message& argument) { return withCountsSpelled(argument, spell); });
    return {message.pattern(), std::move(arguments)};
}

} // namespace tabscope
