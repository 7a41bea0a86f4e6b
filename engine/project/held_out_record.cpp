#include "engine/project/held_out_record.h"

#include "engine/store/stored_parts.h"

namespace tabscope {

io::Json storeHeldOut(io::ArchiveWriter& blocks, const HeldOut& heldOut) {
    io::Json json{{"problem", heldOut.problem},
                  {"scored", io::store(blocks, heldOut.scored)},
                  {"units", blocks.store(heldOut.units)},
                  {"network", io::storeMatrix(blocks, heldOut.network)}};
    for (const auto& [key, outputs] : heldOut.baselines) {
        json["baselines"][key] = io::storeMatrix(blocks, outputs);
    }
    return json;
}

HeldOut loadHeldOut(io::ArchiveReader& blocks, const io::Json& json, const TrainedModel& model) {
    HeldOut heldOut{json.at("problem").get<std::string>(),
                    io::loadScoredRows(blocks, json.at("scored"), model.target()), blocks.load<int>(json.at("units"))};
    io::require(std::ssize(heldOut.units) == heldOut.scored.size());
    const auto loadOutputs = [&](const io::Json& stored) {
        auto outputs = io::loadMatrix<Matrix>(blocks, stored);
        io::require(outputs.rows() == heldOut.scored.size() && outputs.cols() == model.target().outputs() &&
                    outputs.allFinite());
        return outputs;
    };
    heldOut.network = loadOutputs(json.at("network"));
    for (const BaselineMark& mark : model.parts().baselineMarks()) {
        heldOut.baselines[mark.baseline->key()] = loadOutputs(json.at("baselines").at(mark.baseline->key()));
    }
    return heldOut;
}

} // namespace tabscope
