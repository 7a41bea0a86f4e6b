// Learns the species of penguins, and names that of two new birds. usage: fit_and_predict penguins.csv

#include <tabscope/tabscope.h>

#include <cmath>
#include <iostream>

using namespace tabscope::api;

int main(int argc, char* argv[]) try {
    const Table penguins = Table::read(argc > 1 ? argv[1] : "penguins.csv");

    FitOptions options;
    options.preset = "fast";
    options.ignore = {"sex", "year"};
    const Model model = Model::fit(penguins, "species", options);

    Table birds;
    birds.addCategories("island", {"Torgersen", "Biscoe"})
        .addNumbers("bill_length_mm", {38.5, 49.0})
        .addNumbers("bill_depth_mm", {18.4, 15.1})
        .addNumbers("flipper_length_mm", {188, 220})
        .addNumbers("body_mass_g", {NAN, 5400});
    for (const std::string& species : model.predict(birds).labels) {
        std::cout << species << '\n';
    }
    for (const auto& [column, share] : model.importance(penguins)) {
        std::cout << column << ": " << share << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
