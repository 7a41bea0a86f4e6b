#include "ui/pages/train/setup_panel.h"

#include "engine/workflows/train/review.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/fold_out.h"
#include "ui/controls/segmented_control.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"
#include "ui/pages/train/objective/objective_form.h"
#include "ui/pages/train/options_form.h"
#include "ui/pages/train/pretraining_form.h"
#include "ui/pages/train/read_cost_slider.h"
#include "ui/pages/train/split_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace tabscope::ui {

namespace {

QStringList modelNames() {
    QStringList names;
    for (const ModelKind& kind : modelKinds()) {
        names << toQString(kind.name);
    }
    return names;
}

QStringList presetNames(const ModelKind& kind) {
    QStringList names;
    for (const Preset& preset : kind.presets) {
        names << translated(preset.name);
    }
    return names;
}

void addChoice(QVBoxLayout* column, QWidget* choice, QLabel* help) {
    column->addWidget(makeLabel(choice->accessibleName(), TextStyle::Strong));
    column->addWidget(choice);
    column->addWidget(help);
    column->addSpacing(spacing::tiny);
}

} // namespace

SetupPanel::SetupPanel(Document& document, TrainingQueue& queue)
    : document_(document),
      queue_(queue),
      previewing_(new JobRunner(this)),
      taskChoice_(new QWidget),
      task_(new SegmentedControl({tr("Classes"), tr("A quantity")}, tr("The target's numbers are"))),
      taskHelp_(makeParagraph({}, TextStyle::Caption)),
      positive_(makeComboBox(tr("Positive class"))),
      model_(new SegmentedControl(modelNames(), tr("Model"))),
      modelHelp_(makeParagraph({}, TextStyle::Caption)),
      preset_(new SegmentedControl(presetNames(modelKinds().front()), tr("Preset"))),
      presetHelp_(makeParagraph({}, TextStyle::Caption)),
      readCost_(new ReadCostSlider),
      split_(new SplitForm(document)),
      estimate_(makeParagraph()),
      train_(makeButton({}, ButtonStyle::Primary, "play")),
      compare_(makeButton(tr("Compare both"))) {
    setLook(this, "card");
    setFixedWidth(std::max(316, preset_->sizeHint().width() + 3 * spacing::large + spacing::tiny));
    compare_->setToolTip(plainToolTip(tr("Trains each model in turn, on the same split.")));

    QHBoxLayout* buttons = makeRow(nullptr, spacing::small);
    buttons->addWidget(train_, 1);
    buttons->addWidget(compare_);
    auto* footer = new QFrame;
    setLook(footer, "footer");
    QVBoxLayout* footerColumn = makeColumn(footer, spacing::small);
    footerColumn->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::large);
    footerColumn->addWidget(estimate_);
    footerColumn->addLayout(buttons);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeScrollArea(makeChoices()), 1);
    column->addWidget(footer);

    connect(task_, &SegmentedControl::chosen, this, [this](int index) {
        TrainSettings settings = document_.settings();
        settings.task = static_cast<Task>(index);
        settings.positive.clear();
        settings.balanceClasses = settings.balanceClasses && settings.task == Task::Classification;
        document_.setSettings(settings);
    });
    connect(positive_, &QComboBox::activated, this, [this] {
        TrainSettings settings = document_.settings();
        settings.positive = positive_->currentText().toStdString();
        document_.setSettings(settings);
    });
    connect(&document_, &Document::reviewChanged, this, &SetupPanel::showReview);
    connect(model_, &SegmentedControl::chosen, this,
            [this](int index) { document_.setSettings(withModel(document_.settings(), modelKinds()[index].key)); });
    connect(preset_, &SegmentedControl::chosen, this, [this](int index) {
        TrainSettings settings = document_.settings();
        settings.preset = modelKind(settings.model).presets[index].key;
        settings.changes = readCost_->removedFrom(settings.changes);
        document_.setSettings(settings);
    });
    connect(readCost_, &ReadCostSlider::moved, this, [this] {
        TrainSettings settings = document_.settings();
        settings.changes = readCost_->appliedTo(settings.changes);
        document_.setSettings(settings);
    });
    connect(train_, &QPushButton::clicked, this, &SetupPanel::train);
    connect(compare_, &QPushButton::clicked, this, &SetupPanel::compareModels);
    connect(split_, &SplitForm::failed, this, &SetupPanel::failed);
    connect(previewing_, &JobRunner::failed, this, [this](const QString& message) { showEstimate(message, false); });
    connect(&queue_, &TrainingQueue::changed, this, &SetupPanel::showQueue);
    showQueue();
}

void SetupPanel::refresh() {
    const TrainSettings& settings = document_.settings();
    const ModelKind& kind = modelKind(settings.model);
    model_->setCurrent(static_cast<int>(&kind - modelKinds().data()));
    modelHelp_->setText(translated(kind.summary));
    const Preset& preset = kind.preset(settings.preset);
    preset_->setChoices(presetNames(kind));
    preset_->setCurrent(static_cast<int>(&preset - kind.presets.data()));
    presetHelp_->setText(translated(preset.help));
    showTask();
    showReview();
    showOptionsOf(settings.model);
    options_->setChanges(settings.changes);
    const auto changed = std::ssize(settings.changes.values());
    optionsFold_->setTitle(changed == 0 ? tr("Options") : tr("Options (%1 changed)").arg(changed));
    const bool isPlain = !settings.loss && settings.monotone.empty() && settings.alsoTargets.empty();
    objectiveFold_->setTitle(isPlain ? tr("Targets and loss") : tr("Targets and loss (changed)"));
    pretrainingFold_->setVisible(kind.buildPretrainer != nullptr);
    pretrainingFold_->setTitle(document_.startingEncoder().encoder ? tr("Pretraining (in use)") : tr("Pretraining"));
    previewing_->start([request = document_.plan(settings).request()](Job&) { return previewTraining(request); },
                       [this](const TrainPreview& preview) { showPreview(preview); });
}

void SetupPanel::train() {
    if (!reportsMistake()) {
        queue_.train(document_.settings());
    }
}

void SetupPanel::compareModels() {
    if (!reportsMistake()) {
        std::vector<TrainSettings> rivals;
        for (const ModelKind& kind : modelKinds()) {
            rivals.push_back(withModel(document_.settings(), kind.key));
        }
        queue_.trainAndSelectBest(rivals);
    }
}

QWidget* SetupPanel::makeChoices() {
    auto* options = new QWidget;
    optionsHolder_ = makeColumn(options, 0);
    optionsFold_ = new FoldOut(tr("Options"), options);
    auto* pretraining = new PretrainingForm(document_, queue_);
    connect(pretraining, &PretrainingForm::failed, this, &SetupPanel::failed);
    pretrainingFold_ = new FoldOut(tr("Pretraining"), pretraining);

    auto* choices = new QWidget;
    QVBoxLayout* column = makeColumn(choices, spacing::small);
    column->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::small);
    addChoice(column, model_, modelHelp_);
    addChoice(column, preset_, presetHelp_);
    column->addWidget(readCost_);
    addChoice(makeColumn(taskChoice_, spacing::small), task_, taskHelp_);
    column->addWidget(taskChoice_);
    auto* positiveChoice = new QWidget;
    addChoice(makeColumn(positiveChoice, spacing::small), positive_,
              makeParagraph(tr("The class that you want to detect."), TextStyle::Caption));
    column->addWidget(positiveChoice);
    objectiveFold_ = new FoldOut(tr("Targets and loss"), new ObjectiveForm(document_));
    auto* splitFold = new FoldOut(tr("Split and weights"), split_);
    for (const auto& [fold, key] : {std::pair{objectiveFold_, "train/objectiveOpen"},
                                    {splitFold, "train/splitOpen"},
                                    {pretrainingFold_, "train/pretrainingOpen"},
                                    {optionsFold_, "train/optionsOpen"}}) {
        fold->rememberAs(key);
        column->addWidget(fold);
    }
    column->addStretch();
    return choices;
}

void SetupPanel::showTask() {
    const std::optional<Task> chosen = document_.settings().task;
    const Column* target = document_.target() ? &document_.table().column(*document_.target()) : nullptr;
    // Only a target of numbers can be treated as either classes or a quantity.
    taskChoice_->setVisible(target != nullptr && (chosen || target->type() == ColumnType::Number));
    if (!taskChoice_->isHidden()) {
        const Task task = chosen ? *chosen : suggestTask(*target);
        task_->setCurrent(static_cast<int>(task));
        taskHelp_->setText(task == Task::Classification
                               ? tr("Classification: each value is a label, and gets a probability.")
                               : tr("Regression: the prediction can be any number."));
    }
}

void SetupPanel::showReview() {
    const std::shared_ptr<const TableReview>& review = document_.review();
    const bool hasTwoClasses = review && review->classes.size() == 2;
    positive_->parentWidget()->setVisible(hasTwoClasses);
    if (hasTwoClasses) {
        const std::string& chosen = document_.settings().positive;
        QStringList classes{toQString(review->classes[0]), toQString(review->classes[1])};
        classes.sort(); // The review puts the positive class last, which would move the items at each choice.
        positive_->clear();
        positive_->addItems(classes);
        positive_->setCurrentText(toQString(chosen.empty() ? review->classes[1] : chosen));
    }
    describe();
}

void SetupPanel::describe() {
    const std::shared_ptr<const TableReview>& review = document_.review();
    if (!review) {
        emit described({});
        return;
    }
    const QString target = toQString(document_.settings().target);
    const QString inputs = formatColumns(std::ranges::count(review->roles, Role::Input, &ColumnRole::role));
    const QString classes = formatCount(std::ssize(review->classes));
    emit described(review->classes.empty() ? tr("Predicting the number %1 from %2").arg(target, inputs)
                                           : tr("Predicting %1 (%2 classes) from %3").arg(target, classes, inputs));
}

void SetupPanel::showOptionsOf(const std::string& model) {
    if (model == optionsModel_) {
        return;
    }
    optionsModel_ = model;
    delete options_;
    options_ = new OptionsForm(modelKind(model).options);
    optionsHolder_->addWidget(options_);
    connect(options_, &OptionsForm::edited, this, [this] {
        TrainSettings settings = document_.settings();
        settings.changes = options_->changes();
        document_.setSettings(settings);
    });
}

void SetupPanel::showPreview(const TrainPreview& preview) {
    const TrainSettings& settings = document_.settings();
    const TableShape& shape = preview.shape;
    const std::vector<Options> preset = modelKind(settings.model).candidates(settings.preset, shape, {});
    options_->showPreset(preset);
    readCost_->showOptions(preset.front(), settings.changes);
    split_->setClassification(preview.task == Task::Classification);
    showEstimate(tr("Takes up to about %1 for %2").arg(formatDuration(preview.seconds), formatRows(shape.rows)), true);
}

void SetupPanel::showEstimate(const QString& text, bool canTrain) {
    estimate_->setText(text);
    styleLabel(estimate_, canTrain ? TextStyle::Muted : TextStyle::Warning);
    train_->setEnabled(canTrain);
    compare_->setEnabled(canTrain && document_.settings().monotone.empty());
}

void SetupPanel::showQueue() {
    train_->setText(queue_.isBusy() ? tr("Add to queue") : tr("Train"));
    train_->setAccessibleName(queue_.isBusy() ? tr("Add to queue") : tr("Start training"));
}

bool SetupPanel::reportsMistake() {
    const QString option = options_->firstMistake();
    if (!option.isEmpty()) {
        optionsFold_->setOpen(true);
        emit failed(tr("The value of the option “%1” is not allowed. Correct it, or clear it.").arg(option));
    }
    return !option.isEmpty();
}

} // namespace tabscope::ui
