#pragma once

#include <QScrollArea>

namespace tabscope {
struct ExplainData;
struct MaskSummary;
} // namespace tabscope

namespace tabscope::ui {

/// A card for each segment, with its rule, size, outcome, error and columns.
class SegmentCards : public QScrollArea {
    Q_OBJECT
public:
    SegmentCards();

    void showSegments(const ExplainData& explained, const MaskSummary& summary);

signals:
    void segmentChosen(int segment);
};

} // namespace tabscope::ui
