#include "engine/training/rounds.h"

#include "engine/core/pieces.h"

namespace tabscope {

void runRound(std::span<Trainer> trainers, std::span<TrainerState> states, std::chrono::milliseconds length) {
    std::vector<int> waiting;
    for (int member = 0; member < std::ssize(states); ++member) {
        if (!states[member].finished) {
            waiting.push_back(member);
        }
    }
    std::ranges::stable_sort(waiting, {}, [&](int member) { return states[member].step; });

    const auto end = std::chrono::steady_clock::now() + length;
    PieceQueue queue(static_cast<int>(waiting.size()));
    parallelFor(queue.workers(), [&](int /*worker*/) {
        queue.drain([&](int place) {
            const int member = waiting[place];
            while (!states[member].finished && std::chrono::steady_clock::now() < end) {
                trainers[member].advance(states[member]);
            }
        });
    });
}

} // namespace tabscope
