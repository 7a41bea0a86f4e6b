#include "engine/table/values/units.h"

#include "engine/table/values/text.h"

#include <array>
#include <vector>

namespace tabscope {
namespace {

enum class Dimension {
    Mass,
    Length,
    Area,
    Volume,
    Time,
    Months,
    Speed,
    Power,
    Energy,
    Pressure,
    Frequency,
    Voltage,
    Current,
    Concentration,
    Data
};

struct KnownUnit {
    std::string_view names; ///< Each has a space on both sides.
    Dimension dimension;
    double size;
};

constexpr auto knownUnits =
    std::to_array<KnownUnit>({{" µg μg ug mcg ", Dimension::Mass, 1e-6},
                              {" mg ", Dimension::Mass, 1e-3},
                              {" g gr gram grams г ", Dimension::Mass, 1},
                              {" kg kgs kilo kilos кг ", Dimension::Mass, 1e3},
                              {" t tonne tonnes ", Dimension::Mass, 1e6},
                              {" oz ", Dimension::Mass, 28.349523125},
                              {" lb lbs ", Dimension::Mass, 453.59237},
                              {" nm ", Dimension::Length, 1e-6},
                              {" µm μm um ", Dimension::Length, 1e-3},
                              {" mm ", Dimension::Length, 1},
                              {" cm ", Dimension::Length, 10},
                              {" dm ", Dimension::Length, 100},
                              {" m ", Dimension::Length, 1e3},
                              {" km ", Dimension::Length, 1e6},
                              {" in inch inches ", Dimension::Length, 25.4},
                              {" ft ", Dimension::Length, 304.8},
                              {" mi mile miles ", Dimension::Length, 1'609'344},
                              {" mm² mm2 ", Dimension::Area, 1e-6},
                              {" cm² cm2 ", Dimension::Area, 1e-4},
                              {" m² m2 sqm ㎡ ", Dimension::Area, 1},
                              {" ha ", Dimension::Area, 1e4},
                              {" km² km2 ", Dimension::Area, 1e6},
                              {" ft² sqft ", Dimension::Area, 0.09290304},
                              {" µl µL μl μL ul uL ", Dimension::Volume, 1e-3},
                              {" ml mL cc cm³ cm3 ", Dimension::Volume, 1},
                              {" cl cL ", Dimension::Volume, 10},
                              {" dl dL ", Dimension::Volume, 100},
                              {" l L litre litres liter liters ", Dimension::Volume, 1e3},
                              {" hl hL ", Dimension::Volume, 1e5},
                              {" m³ m3 ", Dimension::Volume, 1e6},
                              {" ns ", Dimension::Time, 1e-9},
                              {" µs μs us ", Dimension::Time, 1e-6},
                              {" ms ", Dimension::Time, 1e-3},
                              {" s sec secs second seconds 秒 초 ", Dimension::Time, 1},
                              {" m min mins minute minutes 分 분 ", Dimension::Time, 60},
                              {" h hr hrs hour hours Std 時間 時 시간 시 ", Dimension::Time, 3600},
                              {" d day days 日 ", Dimension::Time, 86'400},
                              {" wk wks week weeks ", Dimension::Time, 604'800},
                              {" mo month months ", Dimension::Months, 1},
                              {" yr yrs year years ", Dimension::Months, 12},
                              {" km/h kph ", Dimension::Speed, 1},
                              {" m/s ", Dimension::Speed, 3.6},
                              {" mph ", Dimension::Speed, 1.609344},
                              {" mW ", Dimension::Power, 1e-3},
                              {" W ", Dimension::Power, 1},
                              {" kW ", Dimension::Power, 1e3},
                              {" MW ", Dimension::Power, 1e6},
                              {" GW ", Dimension::Power, 1e9},
                              {" J ", Dimension::Energy, 1},
                              {" kJ ", Dimension::Energy, 1e3},
                              {" MJ ", Dimension::Energy, 1e6},
                              {" kcal ", Dimension::Energy, 4184},
                              {" Wh ", Dimension::Energy, 3.6e3},
                              {" kWh ", Dimension::Energy, 3.6e6},
                              {" MWh ", Dimension::Energy, 3.6e9},
                              {" GWh ", Dimension::Energy, 3.6e12},
                              {" Pa ", Dimension::Pressure, 1},
                              {" hPa mbar ", Dimension::Pressure, 100},
                              {" kPa ", Dimension::Pressure, 1e3},
                              {" bar ", Dimension::Pressure, 1e5},
                              {" MPa ", Dimension::Pressure, 1e6},
                              {" psi ", Dimension::Pressure, 6894.757293},
                              {" Hz ", Dimension::Frequency, 1},
                              {" kHz ", Dimension::Frequency, 1e3},
                              {" MHz ", Dimension::Frequency, 1e6},
                              {" GHz ", Dimension::Frequency, 1e9},
                              {" mV ", Dimension::Voltage, 1e-3},
                              {" V ", Dimension::Voltage, 1},
                              {" kV ", Dimension::Voltage, 1e3},
                              {" mA ", Dimension::Current, 1e-3},
                              {" A ", Dimension::Current, 1},
                              {" ng/L ", Dimension::Concentration, 1e-3},
                              {" µg/L μg/L ug/L ng/mL ", Dimension::Concentration, 1},
                              {" mg/L ", Dimension::Concentration, 1e3},
                              {" mg/dL ", Dimension::Concentration, 1e4},
                              {" g/L ", Dimension::Concentration, 1e6},
                              {" kB ", Dimension::Data, 1},
                              {" MB ", Dimension::Data, 1e3},
                              {" GB ", Dimension::Data, 1e6},
                              {" TB ", Dimension::Data, 1e9}});

/// "m" is both a metre and a minute. Case is ignored only where it must be, since mW and MW differ.
std::vector<KnownUnit> unitsNamed(std::string_view name) {
    const std::string exact = " " + std::string(name) + " ";
    std::vector<KnownUnit> found;
    std::ranges::copy_if(knownUnits, std::back_inserter(found),
                         [&](const KnownUnit& unit) { return unit.names.find(exact) != std::string_view::npos; });
    if (!found.empty() || name.size() < 2) {
        return found;
    }
    const auto sameLetter = [](char one, char other) {
        return isLetter(one) ? (one | 0x20) == (other | 0x20) : one == other;
    };
    std::ranges::copy_if(knownUnits, std::back_inserter(found), [&](const KnownUnit& unit) {
        return !std::ranges::search(unit.names, exact, sameLetter).empty();
    });
    return found.size() == 1 ? found : std::vector<KnownUnit>();
}

bool isPluralOf(std::string_view plural, std::string_view word) {
    return word.size() >= 3 && plural.starts_with(word) && plural.substr(word.size()) == "s";
}

} // namespace

std::optional<double> unitRatio(std::string_view from, std::string_view to) {
    if (from == to || isPluralOf(from, to) || isPluralOf(to, from)) {
        return 1;
    }
    const std::vector<KnownUnit> targets = unitsNamed(to);
    for (const KnownUnit& source : unitsNamed(from)) {
        if (const auto target = std::ranges::find(targets, source.dimension, &KnownUnit::dimension);
            target != targets.end()) {
            return source.size / target->size;
        }
    }
    return from.size() > 2 && folded(from) == folded(to) ? std::optional(1.0) : std::nullopt;
}

bool isKnownUnit(std::string_view unit) {
    return !unitsNamed(unit).empty();
}

std::span<const Multiplier> multipliers() {
    static constexpr auto all = std::to_array<Multiplier>(
        {{"k", 1e3},    {"K", 1e3},       {"thousand", 1e3}, {"Tsd", 1e3}, {"Tsd.", 1e3},    {"тыс.", 1e3},
         {"千", 1e3},   {"천", 1e3},      {"万", 1e4},       {"萬", 1e4},  {"만", 1e4},      {"lakh", 1e5},
         {"Lakh", 1e5}, {"m", 1e6},       {"M", 1e6},        {"MM", 1e6},  {"mn", 1e6},      {"Mn", 1e6},
         {"mln", 1e6},  {"million", 1e6}, {"Million", 1e6},  {"Mio", 1e6}, {"Mio.", 1e6},    {"млн", 1e6},
         {"百万", 1e6}, {"crore", 1e7},   {"Cr", 1e7},       {"億", 1e8},  {"亿", 1e8},      {"억", 1e8},
         {"b", 1e9},    {"B", 1e9},       {"bn", 1e9},       {"Bn", 1e9},  {"billion", 1e9}, {"Billion", 1e9},
         {"Mrd", 1e9},  {"Mrd.", 1e9},    {"млрд", 1e9},     {"T", 1e12},  {"tn", 1e12},     {"trillion", 1e12},
         {"兆", 1e12}});
    return all;
}

std::optional<double> multiplierOf(std::string_view word) {
    const std::span<const Multiplier> all = multipliers();
    const auto found = std::ranges::find(all, word, &Multiplier::word);
    return found == all.end() ? std::nullopt : std::optional(found->factor);
}

} // namespace tabscope
