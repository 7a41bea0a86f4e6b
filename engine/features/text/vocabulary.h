#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/features/text/words.h"

#include <array>
#include <optional>
#include <span>
#include <unordered_map>

namespace tabscope {

/// One entry of a text's sparse vector.
struct TermWeight {
    int term = 0;
    float weight = 0;
};

/// The terms that a text column has learned, numbered from 0. Each is in at least `fewestRowsSharing` training rows,
/// so a name or a number that only a few rows have is not among them.
class Vocabulary {
public:
    static Vocabulary of(std::span<const Words> texts);
    static Vocabulary load(io::ArchiveReader& blocks, const io::Json& json);
    void save(io::ArchiveWriter& blocks, io::Json& json) const;

    int size() const { return static_cast<int>(rarities_.size()); }
    std::optional<int> find(TermKind kind, std::string_view term) const;
    /// The text's known terms, each once and in rising order, weighted by their inverse document frequency.
    std::vector<TermWeight> termsOf(const Words& words) const;
    /// `termsOf`, scaled to a length of 1.
    std::vector<TermWeight> vectorOf(const Words& words) const;

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void add(TermKind kind, std::string_view term, float rarity);

    std::array<std::unordered_map<std::string, int, Hash, std::equal_to<>>, termKinds> numbers_;
    std::vector<float> rarities_; ///< The terms of each kind are numbered after those of the kinds before it.
};

} // namespace tabscope
