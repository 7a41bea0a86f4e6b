#include "engine/learners/trees/booster.h"

#include "engine/core/archive.h"
#include "engine/core/number_text.h"

#include <xgboost/c_api.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

namespace tabscope {
namespace {

void checkXgboost(int status) {
    if (status != 0) {
        const std::string_view cause = XGBGetLastError();
        throw Error(Message::tr("XGBoost failed: %1").with(cause.substr(0, cause.find('\n'))));
    }
}

std::map<std::string, std::string> parametersFor(const BoostingSettings& settings) {
    constexpr double rowsInLeaf = 5;
    constexpr double rowsOfPenalty = 5;
    return {{"nthread", "1"},
            {"verbosity", "0"},
            {"tree_method", "hist"},
            {"max_bin", "512"},                // Above the number of our own bins, which it then keeps.
            {"max_cat_to_onehot", "1000000"},  // Each split on a category asks for one level.
            {"objective", "reg:squarederror"}, // Never computed. It only leaves the outputs as they are.
            {"base_score", "0"},
            {"num_class", std::to_string(settings.outputs > 1 ? settings.outputs : 0)},
            {"max_depth", std::to_string(settings.depth)},
            {"eta", exactText(settings.learningRate)},
            {"subsample", exactText(settings.rowShare)},
            {"colsample_bynode", exactText(settings.fieldShare)},
            {"min_child_weight", exactText(rowsInLeaf * settings.rowCurvature)},
            {"lambda", exactText(rowsOfPenalty * settings.rowCurvature)},
            {"max_delta_step", "4"}, // A loss that is nearly straight would ask for a step without bound.
            {"seed", std::to_string(settings.seed)},
            {"seed_per_iteration", "1"}};
}

/// Appends a tree in XGBoost's saved form.
void copyTree(const io::Json& tree, const FieldBins& bins, TreeNodes& nodes) {
    const auto lefts = tree.at("left_children").get<std::vector<int>>();
    const auto rights = tree.at("right_children").get<std::vector<int>>();
    const auto fields = tree.at("split_indices").get<std::vector<int>>();
    const auto conditions = tree.at("split_conditions").get<std::vector<float>>();
    std::map<int, int> askedBins;
    for (std::size_t index = 0; index < tree.at("categories_nodes").size(); ++index) {
        askedBins[tree.at("categories_nodes").at(index).get<int>()] = tree.at("categories").at(index).get<int>();
    }

    std::vector<int> queue{0};
    for (std::size_t place = 0; place < queue.size(); ++place) {
        const int node = queue[place];
        const int field = lefts[node] < 0 ? TreeNodes::leaf : fields[node];
        nodes.fields.push_back(field);
        if (field == TreeNodes::leaf) {
            nodes.values.push_back(conditions[node]);
        } else if (bins.isCategory(field)) {
            nodes.values.push_back(bins.level(field, askedBins.at(node)));
            queue.insert(queue.end(), {rights[node], lefts[node]});
        } else {
            nodes.values.push_back(bins.lowerEdge(field, static_cast<int>(std::ceil(conditions[node]))));
            queue.insert(queue.end(), {lefts[node], rights[node]});
        }
    }
}

} // namespace

Booster::Booster(const FieldBins& bins, const Inputs& inputs, const Fold& fold, const BoostingSettings& settings)
    : bins_(bins),
      outputs_(settings.outputs),
      training_(matrixOf(inputs, fold.training)),
      validation_(matrixOf(inputs, fold.validation)),
      booster_(nullptr, XGBoosterFree) {
    // It keeps its outputs for these two, so that each round runs only the new trees.
    const std::array cached{training_.get(), validation_.get()};
    BoosterHandle booster = nullptr;
    checkXgboost(XGBoosterCreate(cached.data(), cached.size(), &booster));
    booster_.reset(booster);
    for (const auto& [name, value] : parametersFor(settings)) {
        checkXgboost(XGBoosterSetParam(booster, name.c_str(), value.c_str()));
    }
}

Booster::Handle Booster::matrixOf(const Inputs& inputs, RowSpan rows) const {
    DMatrixHandle made = nullptr;
    checkXgboost(XGDMatrixCreateFromMat_omp(bins_.binsOf(inputs, rows).data(), rows.size(), bins_.fields(),
                                            std::numeric_limits<float>::quiet_NaN(), &made, 1));
    Handle matrix(made, XGDMatrixFree);
    std::vector<const char*> types(bins_.fields());
    for (int field = 0; field < bins_.fields(); ++field) {
        types[field] = bins_.isCategory(field) ? "c" : "q";
    }
    checkXgboost(XGDMatrixSetStrFeatureInfo(made, "feature_type", types.data(), types.size()));
    return matrix;
}

void Booster::boost(std::span<float> gradients, std::span<float> curvatures) {
    checkXgboost(
        XGBoosterBoostOneIter(booster_.get(), training_.get(), gradients.data(), curvatures.data(), gradients.size()));
}

Matrix Booster::outputsOn(void* matrix) const {
    constexpr int rawOutputs = 1;
    bst_ulong count = 0;
    const float* values = nullptr;
    checkXgboost(XGBoosterPredict(booster_.get(), matrix, rawOutputs, 0, 0, &count, &values));
    return Eigen::Map<const Matrix>(values, outputs_, static_cast<Eigen::Index>(count) / outputs_).transpose();
}

TreeNodes Booster::trees(int rounds) const {
    TreeNodes nodes;
    // A few rounds at a time, since the parsed form is many times the size of the trees.
    constexpr int roundsPerSlice = 16;
    for (int first = 0; first < rounds; first += roundsPerSlice) {
        BoosterHandle made = nullptr;
        checkXgboost(XGBoosterSlice(booster_.get(), first, std::min(first + roundsPerSlice, rounds), 1, &made));
        const Handle slice(made, XGBoosterFree);
        bst_ulong size = 0;
        const char* bytes = nullptr;
        checkXgboost(XGBoosterSaveModelToBuffer(made, R"({"format": "ubj"})", &size, &bytes));
        const io::Json saved = io::Json::from_ubjson(bytes, bytes + size);
        for (const io::Json& tree : saved.at("learner").at("gradient_booster").at("model").at("trees")) {
            copyTree(tree, bins_, nodes);
        }
    }
    return nodes;
}

} // namespace tabscope
