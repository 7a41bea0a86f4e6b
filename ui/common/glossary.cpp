#include "ui/common/glossary.h"

#include <QCoreApplication>

namespace tabscope::ui {

namespace {

struct Glossary {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::Glossary)
public:
    /// For the terms before Term::Mask.
    static Definition trainingEntry(Term term);
    static Definition explanationEntry(Term term);
};

Definition Glossary::trainingEntry(Term term) {
    switch (term) {
    case Term::Target:
        return {tr("Target"), tr("The column that the model learns to predict.")};
    case Term::Input:
        return {tr("Input"), tr("A column that the model predicts from. One that it cannot learn from, such as an "
                                "identifier, is set aside.")};
    case Term::Category:
        return {tr("Category"), tr("A column of labels, such as colours. Each different label is a level.")};
    case Term::Distribution:
        return {tr("Distribution"), tr("How many of the rows have each value, or fall in each range.")};
    case Term::RowSets:
        return {
            tr("Training, validation and test rows"),
            tr("The model learns from the training rows. The validation rows decide when training stops. The "
               "test rows are not used in training, so their scores show how the model will do on new rows. A small "
               "table is cross-validated instead: each row is scored by a member that did not learn from it.")};
    case Term::Member:
        return {tr("Ensemble and member"), tr("A model is an ensemble of one or more networks, called its members. "
                                              "Each has its own validation rows, and their predictions are averaged.")};
    case Term::Epoch:
        return {tr("Epoch"), tr("One pass over the training rows.")};
    case Term::Loss:
        return {tr("Loss"),
                tr("How wrong the model is. If validation loss rises while training loss falls, the model is "
                   "overfitting. TabScope keeps the weights from the epoch with the lowest validation loss.")};
    case Term::Baseline:
        return {tr("Baseline"), tr("A model that the network is compared with. The constant guess is the same for "
                                   "every row. Linear and logistic regression add up a weight for each column. XGBoost "
                                   "adds up many decision trees.")};
    case Term::Encoder:
        return {tr("Encoder"), tr("The part of TabNet that reads a row. Pretraining teaches it how the columns relate, "
                                  "and fine-tuning then teaches it the target.")};
    case Term::ConfusionMatrix:
        return {tr("Confusion matrix"),
                tr("How many rows of each actual class were predicted as each class. Right answers lie on the "
                   "diagonal, in blue, and mistakes are orange.")};
    case Term::Threshold:
        return {tr("Threshold"), tr("A row is predicted to be in the positive class when its probability is at least "
                                    "this high. A lower threshold "
                                    "finds more such rows, and raises more false alarms.")};
    case Term::Roc:
        return {tr("ROC curve"),
                tr("For every threshold, the share of the class that is found against the share of the other rows that "
                   "raise a false alarm. Nearer the top left is better; the area under it is the AUC.")};
    case Term::PrecisionRecall:
        return {tr("Precision and recall"),
                tr("Precision is the share of the rows predicted to be in a class that are in it. Recall is the share "
                   "of the class that is found. Nearer the top right is better.")};
    case Term::Calibration:
        return {tr("Calibration"), tr("Of the rows that are given 70%, about 70% should be in the class. The points "
                                      "then lie on the diagonal.")};
    case Term::Residual:
        return {tr("Residual"), tr("The actual value minus the predicted one.")};
    case Term::Interval:
        return {tr("Prediction interval"),
                tr("A range around a prediction that contains the actual value with a stated probability.")};
    default:
        return {};
    }
}

Definition Glossary::explanationEntry(Term term) {
    switch (term) {
    case Term::Mask:
        return {tr("Mask"), tr("How much of its attention TabNet gave to each column, for one row. It shows where the "
                               "model looked, but not which way that moved the prediction.")};
    case Term::Step:
        return {tr("Step"), tr("TabNet decides in a few steps, each with its own mask. The aggregate adds them up by "
                               "their share of the decision, and is averaged over the members.")};
    case Term::ColumnEffect:
        return {tr("Column effect"), tr("How far a row's prediction moves when one column takes other values, as a "
                                        "share of that for all columns.")};
    case Term::Strips:
        return {tr("Strips"),
                tr("At the left of the heatmaps: each row's actual value, its prediction and its error. "
                   "A stronger colour is a larger value. With more than two classes, each has its own colour.")};
    case Term::Importance:
        return {tr("Importance"), tr("How much the model relies on a column, as a share of all columns. The whisker "
                                     "shows the range among the ensemble's members.")};
    case Term::Permutation:
        return {tr("Permutation importance"), tr("How much worse the model gets when a column's values are shuffled "
                                                 "among the rows. It is a second opinion on what matters.")};
    case Term::Correlation:
        return {tr("Correlation"),
                tr("How alike two rankings are: 1 if they are the same, and 0 if they are unrelated.")};
    case Term::Hiding:
        return {tr("Hiding test"), tr("Replaces some of a row's values with typical ones. If the explanation is "
                                      "right, hiding its top columns moves the prediction most.")};
    case Term::Contribution:
        return {tr("Contribution"),
                tr("How far a column's value moved this row's prediction away from the average prediction. "
                   "Shapley values share the whole difference out fairly among the columns.")};
    case Term::Dependence:
        return {tr("Partial dependence"), tr("The mean prediction as one column takes other values and the rest of "
                                             "each row stays. Thin lines are single rows. Bars show how far each value "
                                             "lies above or below the mean of the values.")};
    case Term::Layer:
        return {tr("Layer and level"), tr("NODE stacks layers of trees, and later layers can read earlier ones. Each "
                                          "level of a tree asks one question, about a weighted mixture of inputs.")};
    case Term::Gate:
        return {tr("Gate"), tr("A level's answer for one row, from 0 (shut) to 1 (open). It can lie in between.")};
    case Term::Leaf:
        return {tr("Leaf"), tr("One combination of open and shut gates. Its response is added to the output: for a "
                               "class, to its logit, a score that rises with its probability.")};
    case Term::Trial:
        return {tr("Trial"), tr("One set of options that the search has trained and validated. Its relative error is "
                                "its validation error divided by the first trial's.")};
    case Term::Fingerprint:
        return {tr("Data fingerprint"),
                tr("A code that is worked out from a table's cells. Runs with the same one had the same data.")};
    default:
        return {};
    }
}

} // namespace

Definition define(Term term) {
    return term < Term::Mask ? Glossary::trainingEntry(term) : Glossary::explanationEntry(term);
}

QList<Definition> glossary() {
    QList<Definition> definitions;
    for (int term = 0; term <= static_cast<int>(Term::Fingerprint); ++term) {
        definitions << define(static_cast<Term>(term));
    }
    return definitions;
}

QString toHtml(const QList<Definition>& definitions) {
    QString html;
    for (const auto& [term, meaning] : definitions) {
        html += "<p><b>" + term.toHtmlEscaped() + "</b><br>" + meaning.toHtmlEscaped() + "</p>";
    }
    return html;
}

} // namespace tabscope::ui
