#pragma once

class QTextDocument;

namespace tabscope::pdf {

/// Starts a new page wherever one would end inside a figure or a short table, or just after a heading.
void keepPartsTogether(QTextDocument& document);

} // namespace tabscope::pdf
