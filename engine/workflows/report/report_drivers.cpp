#include "engine/workflows/report/report_drivers.h"

#include "engine/core/number_text.h"
#include "engine/plots/amount_text.h"
#include "engine/workflows/explain/drivers.h"
#include "engine/workflows/report/report_sections.h"

#include <cmath>

namespace tabscope {
namespace {

Html signedEffect(const Report& report, double effect, bool isProbability) {
    const double size = std::abs(effect);
    const Message amount =
        isProbability ? Message::tr("%1 points").with(plots::pointsText(size)) : plots::amountText(size);
    return element("span", (effect < 0 ? "−" : "+") + report.say(amount), {{"style", "white-space:nowrap"}});
}

/// It starts in the middle of its cell. `length` is from -1 to 1.
Html effectBar(double length) {
    const std::string style = "width:" + fixedText(50 * std::abs(length), 1) +
                              "%;margin-left:" + fixedText(50 + 50 * std::min(length, 0.0), 1) + '%' +
                              (length > 0 ? ";background:var(--second)" : "");
    return element("div", {}, {{"class", "bar"}, {"style", style}});
}

} // namespace

Html driversSection(const Report& report, const ExplainData& data, std::span<const Driver> drivers) {
    if (drivers.empty()) {
        return {};
    }
    const plots::Bars bars = driverBars(data, drivers);
    const bool isProbability = data.classes() > 0;
    const bool hasActuals = !data.labelledRows().empty();
    const auto actual = [&](std::optional<double> value) -> Html {
        if (!value) {
            return "–";
        }
        return isProbability ? plots::shareText(*value) : report.say(plots::amountText(*value));
    };
    const double longest =
        std::abs(std::ranges::max(bars.series.front().values, {}, [](double effect) { return std::abs(effect); }));

    std::vector<Html> headings{report.say(bars.labelTitle), report.say(Message::tr("Rows"))};
    if (hasActuals) {
        headings.insert(headings.end(), {report.say(Message::tr("Actual")), report.say(Message::tr("In other rows"))});
    }
    headings.insert(headings.end(), {report.say(bars.series.front().name), Html()});
    std::vector<std::vector<Html>> rows;
    for (int line = 0; line < bars.lineCount(); ++line) {
        const Driver& driver = drivers[line];
        std::vector<Html>& row = rows.emplace_back(1, report.say(bars.labels[line]));
        row.emplace_back(plots::shareText(driver.share));
        if (hasActuals) {
            row.insert(row.end(), {actual(driver.actualWith), actual(driver.actualWithout)});
        }
        row.insert(row.end(), {signedEffect(report, driver.effect, isProbability), effectBar(driver.effect / longest)});
    }
    const Driver& first = drivers.front();
    return report.heading(bars.title) +
           element("p", report.say(Message::tr("%1 %2").with(first.sentence, describeEvidence(data, first)))) +
           report.paragraph(bars.caption) + htmlTable(headings, rows, "numbers bars") +
           report.paragraph(driversCaveat());
}

} // namespace tabscope
