#include "engine/report/html.h"

#include "engine/core/number_text.h"

#include <cmath>

namespace tabscope {
namespace {

constexpr const char* style = R"(
:root { color-scheme: light dark; --ink: #1c2128; --soft: #5a6472; --line: #d9dee5; --paper: #fff; --tint: #f3f5f8;
        --first: #0072b2; --second: #d55e00; --third: #009e73; --fourth: #cc79a7;
        --good: #1a7f4b; --doubt: #9a6700; --bad: #c42b1c }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --soft: #a2abb8; --line: #363d47; --paper: #16191e; --tint: #20252c;
          --first: #56b4e9; --second: #f09a4a; --third: #3fc9a0; --fourth: #e39cc4;
          --good: #5cc48c; --doubt: #e0b040; --bad: #ff8577 } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 60rem;
       margin: 0 auto; padding: 2rem 1.5rem 4rem; overflow-wrap: anywhere }
h1 { font-size: 1.8rem; margin: 0 } h2 { font-size: 1.25rem; margin: 2.5rem 0 .5rem; break-after: avoid }
.soft, figcaption small { color: var(--soft) } p { margin: .5rem 0 }
.summary { border-bottom: 2px solid var(--line); padding-bottom: 2rem; break-after: page }
.summary h2 { margin-top: 1.5rem } ul { margin: .5rem 0; padding-left: 1.2rem } li { margin: .15rem 0 }
.verdict { background: var(--tint); border-left: 4px solid var(--doubt); padding: .6rem 1rem }
.model_wins { border-color: var(--good) } .baseline_wins { border-color: var(--bad) }
.passed { color: var(--good) } .doubtful { color: var(--doubt) } .failed { color: var(--bad) }
.scroll { overflow-x: auto } table { border-collapse: collapse; margin: .5rem 0; min-width: 60% }
th, td { padding: .3rem 1.2rem .3rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line) }
th { font-weight: 400 } thead th { font-weight: 600 } .facts th { color: var(--soft); width: 14rem }
.numbers td, .numbers thead th + th { text-align: right; font-variant-numeric: tabular-nums; overflow-wrap: normal }
.numbers tbody th { min-width: 5rem } .checks b { white-space: nowrap } .checks th { width: 35% }
.bars { width: 100% } .bars thead th { white-space: nowrap } .bars tbody th { width: 28% }
.bars td:last-child { width: 30%; vertical-align: middle }
.bar { background: var(--first); height: .7rem; border-radius: 2px; print-color-adjust: exact }
.paired { height: .4rem; margin: 1px 0 } .paired.grey { background: var(--soft) }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem 2rem }
@media (min-width: 48rem) { .figures { grid-template-columns: 1fr 1fr } }
figure { margin: 1rem 0 0; break-inside: avoid } figcaption { font-weight: 600 }
.figures figure:has(> svg) { display: grid; grid-template-rows: 1fr auto 3em }
figcaption small { display: block; font-weight: 400 }
.legend { color: var(--soft); font-size: .85rem } .legend span { margin-right: 1rem; white-space: nowrap }
.legend svg { width: 1.3rem; height: .6rem; margin-right: .3rem }
svg { width: 100% } svg text { fill: var(--soft) } .grid { stroke: var(--line) } .grey { stroke: var(--soft) }
.colour0 { stroke: var(--first) } .colour1 { stroke: var(--second) }
.colour2 { stroke: var(--third) } .colour3 { stroke: var(--fourth) }
)";

} // namespace

Html::Html(std::string_view text) {
    for (const char character : text) {
        if (std::string_view("&<>\"'").find(character) != std::string_view::npos) {
            markup_ += "&#" + std::to_string(character) + ';';
        } else {
            markup_ += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
        }
    }
}

Html Html::raw(std::string markup) {
    Html html;
    html.markup_ = std::move(markup);
    return html;
}

Html& Html::operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
}

Attribute::Attribute(const char* key, double number) : name(key), value(exactText(std::round(number * 10) / 10)) {}

Html element(const char* name, const Html& content, std::initializer_list<Attribute> attributes) {
    std::string markup = std::string("<") + name;
    for (const Attribute& attribute : attributes) {
        markup.append(" ").append(attribute.name).append("=\"").append(attribute.value).append("\"");
    }
    return Html::raw(markup.append(">").append(content.markup()).append("</").append(name).append(">"));
}

Html htmlTable(const std::vector<Html>& headings, const std::vector<std::vector<Html>>& rows, const char* styleClass) {
    Html head;
    for (const Html& heading : headings) {
        head += element("th", heading, {{"scope", "col"}});
    }
    Html body;
    for (const std::vector<Html>& row : rows) {
        Html cells;
        for (const Html& cell : row) {
            cells += &cell == row.data() ? element("th", cell, {{"scope", "row"}}) : element("td", cell);
        }
        body += element("tr", cells) + Html::raw("\n");
    }
    const Html top = headings.empty() ? Html() : element("thead", element("tr", head));
    return element("div", element("table", top + element("tbody", body), {{"class", styleClass}}),
                   {{"class", "scroll"}});
}

std::string htmlPage(const std::string& language, const std::string& title, const Html& body) {
    const Html head = Html::raw(R"(<meta charset="utf-8"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
)") + element("title", title) +
                      element("style", Html::raw(style));
    return "<!DOCTYPE html>\n" +
           element("html", element("head", head) + element("body", body), {{"lang", language}}).markup() + '\n';
}

} // namespace tabscope
