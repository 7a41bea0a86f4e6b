#include "engine/core/parallel.h"
#include "engine/models/predictor.h"
#include "engine/training/candidate_choice.h"
#include "engine/training/dropout_share.h"
#include "engine/training/ensemble.h"
#include "engine/training/estimates.h"
#include "engine/training/trainer.h"
#include "engine/training/validation.h"
#include "tests/support/numerics.h"

#include <QTest>

using namespace tabscope;

namespace {

constexpr int rowCount = 900;

struct Setting {
    Setting(const QString& model, int classes, const Options& changes = {})
        : data(rowCount, 3, classes), plan{modelKind(model.toStdString()), {}, data.schema, data.inputs, data.targets} {
        const Options small =
            model == "node" ? Options{{"trees", 32.0}, {"depth", 3.0}} : Options{{"n_d", 8.0}, {"n_a", 8.0}};
        const Options brief = {{"epochs", 12.0}, {"batch_size", 64.0}, {"patience", 0.0}};
        plan.candidates = plan.kind.candidates("fast", {rowCount, 4, classes}, small.with(brief).with(changes));
        plan.folds.resize(3);
        for (int row = 0; row < rowCount * 3; ++row) {
            Fold& fold = plan.folds[row / rowCount];
            (row % 3 == row / rowCount ? fold.validation : fold.training).push_back(row % rowCount);
        }
    }

    std::vector<Member> train(const TrainingObserver& observer = {}) { return trainEnsemble(plan, context, observer); }

    test::ToyData data;
    EnsemblePlan plan;
    RunContext context;
};

bool sameWeights(const std::vector<Member>& left, const std::vector<Member>& right) {
    return std::ranges::equal(left, right, {}, &Member::weights, &Member::weights);
}

void addModels() {
    QTest::addColumn<QString>("model");
    for (const ModelKind& kind : modelKinds()) {
        QTest::newRow(kind.key.c_str()) << QString::fromStdString(kind.key);
    }
}

Member memberPredicting(float value) {
    return {.validationRows = {0}, .validationOutputs = Matrix::Constant(1, 1, value)};
}

} // namespace

class EnsembleTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setThreadCount(0); }

    void learnsAndKeepsTheBestWeights_data() { addModels(); }
    void learnsAndKeepsTheBestWeights() {
        QFETCH(QString, model);
        for (const auto& [classes, constantLoss] : {std::pair{0, 1.0F}, {2, std::log(2.0F)}, {3, std::log(3.0F)}}) {
            // About as many steps as the shortest preset takes. In fewer, whether a member learns is partly luck.
            Setting setting(model, classes, {{"epochs", 40.0}});
            for (const Member& member : setting.train()) {
                const CurvePoint best = member.curve.points.at(member.curve.best);
                QVERIFY2(best.validationLoss < 0.5F * constantLoss, qPrintable(QString::number(best.validationLoss)));
                QCOMPARE(best, std::ranges::min(member.curve.points, {}, &CurvePoint::validationLoss));
                const auto built = setting.plan.kind.build(member.options, setting.data.schema,
                                                           setting.data.targets.objective->outputs());
                const Matrix outputs =
                    built->predictor(member.weights)->outputs(setting.data.inputs, member.validationRows);
                COMPARE_NEAR(outputs, member.validationOutputs, 0);
                QCOMPARE(validate(setting.data.targets, member.validationRows, outputs).loss, best.validationLoss);
            }
        }
    }

    void averagingUnderStrongDecayDoesNotDampTheOutputs() {
        Setting setting("tabnet", 0,
                        {{"epochs", 40.0}, {"schedule", "constant"}, {"learning_rate", 0.05}, {"weight_decay", 1.2}});
        float loss = 0;
        for (const Member& member : setting.train()) {
            loss += member.curve.points.back().validationLoss / 3;
        }
        // Over ten seeds it is 0.02 to 0.03, and with the averaged statistics alone 0.05 to 0.08.
        QVERIFY2(loss < 0.04F, qPrintable(QString::number(loss)));
    }

    void dropoutFollowsWhatIsLeftUnexplained() {
        const Setting setting("tabnet", 0);
        const Rows rows = allRows(rowCount);
        const Eigen::Map<const Eigen::ArrayXf> targets(setting.data.targets.values.data(), rowCount);
        const float variance = (targets - targets.mean()).square().mean();
        const auto shareAt = [&](float unexplained, double adapts) {
            const DropoutShare share({{"adaptive_dropout", adapts}}, setting.data.targets, rows, rows);
            return share.after({.points = {{.validationLoss = unexplained * variance}}});
        };
        QCOMPARE(shareAt(0.9F, 1), 1.0F);
        QVERIFY(std::abs(shareAt(0.1F, 1) - 0.2F) < 1e-3F);
        QCOMPARE(shareAt(0.1F, 0), 1.0F);
    }

    void adaptiveDropoutFitsACleanTableCloser() {
        const auto lossWith = [](double adapts) {
            Setting setting("tabnet", 0, {{"epochs", 40.0}, {"dropout", 0.3}, {"adaptive_dropout", adapts}});
            float loss = 0;
            for (const Member& member : setting.train()) {
                loss += member.curve.points[member.curve.best].validationLoss;
            }
            return loss;
        };
        const float ratio = lossWith(1) / lossWith(0);
        QVERIFY2(ratio < 0.8F, qPrintable(QString::number(ratio)));
    }

    void theSeedAloneDecides_data() { addModels(); }
    void theSeedAloneDecides() {
        QFETCH(QString, model);
        Setting setting(model, 2, {{"epochs", 3.0}});
        setThreadCount(1);
        const std::vector<Member> alone = setting.train();
        setThreadCount(2);
        QVERIFY(sameWeights(setting.train(), alone));
        setting.plan.seed = 1;
        QVERIFY(!sameWeights(setting.train(), alone));
    }

    void anotherTrainerContinuesAState_data() { addModels(); }
    void anotherTrainerContinuesAState() {
        QFETCH(QString, model);
        Setting setting(model, 2, {{"epochs", 3.0}, {"optimiser", "qhadam"}, {"averaging", "checkpoints"}});
        const Options& options = setting.plan.candidates.front();
        const auto built = setting.plan.kind.build(options, setting.data.schema, 1);
        const Trainer::Job job{*built, setting.data.inputs, setting.data.targets, setting.plan.folds.front()};
        Trainer trainer(job, options, Random(4));
        TrainerState unbroken = trainer.start(trainer.initialWeights());
        TrainerState handedOn = unbroken;
        while (!unbroken.finished) {
            trainer.advance(unbroken);
            Trainer(job, options, Random(4)).advance(handedOn);
        }
        QVERIFY(handedOn.best == unbroken.best);
        QVERIFY(handedOn.curve == unbroken.curve);
    }

    void aCheckpointResumesToTheSameResult() {
        Setting setting("tabnet", 2, {{"epochs", 3.0}});
        setting.plan.candidates.push_back(setting.plan.candidates.front().with({{"n_steps", 1.0}}));
        EnsembleState first;
        setting.plan.onCheckpoint = [&](const EnsembleState& state) { first = first.empty() ? state : first; };
        const std::vector<Member> unbroken = setting.train();
        QCOMPARE(first.size(), 3);
        setting.plan.resumeFrom = &first;
        QVERIFY(sameWeights(setting.train(), unbroken));
    }

    void patienceEndsAHopelessRun() {
        Setting setting("node", 2, {{"epochs", 100000.0}, {"patience", 3.0}, {"schedule", "constant"}});
        Random(2).shuffle(setting.data.targets.values);
        for (const Member& member : setting.train()) {
            const float waited = member.curve.points.back().epoch - member.curve.points[member.curve.best].epoch;
            QVERIFY(waited >= 3 && waited < 4.2F);
        }
    }

    void stopKeepsEveryMember_data() { addModels(); }
    void stopKeepsEveryMember() {
        QFETCH(QString, model);
        Setting setting(model, 0, {{"epochs", 1000000.0}});
        const std::vector<Member> members = setting.train([&](const TrainingSnapshot&) { setting.context.stop(); });
        QCOMPARE(members.size(), 3);
        for (const Member& member : members) {
            QVERIFY(member.curve.best >= 0);
            QCOMPARE(member.validationOutputs.rows(), rowCount / 3);
        }
    }

    void cancelThrows() {
        Setting setting("tabnet", 0, {{"epochs", 1000000.0}});
        QVERIFY_THROWS_EXCEPTION(Cancelled, setting.train([&](const TrainingSnapshot&) { setting.context.cancel(); }));
    }

    void divergenceNamesTheLearningRate_data() { addModels(); }
    void divergenceNamesTheLearningRate() {
        QFETCH(QString, model);
        Setting setting(model, 0, {{"learning_rate", 10.0}, {"schedule", "constant"}});
        try {
            setting.train();
            QFAIL("It trained.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("Lower learning_rate from 10"), error.what());
        }
    }

    void aRunThatCannotFitNamesItsOptions() {
        const Setting setting("node", 2, {{"trees", 65536.0}, {"depth", 10.0}});
        const Options& options = setting.plan.candidates.front();
        const auto model = setting.plan.kind.build(options, setting.data.schema, 1);
        QVERIFY_THROWS_NO_EXCEPTION(refuseIfTooLarge(*model, options, rowCount, 5, 2e10));
        try {
            refuseIfTooLarge(*model, options, rowCount, 5, 1e9);
            QFAIL("It was accepted.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("only 1 GB is free. Lower one of these options: members, trees"),
                     error.what());
        }
    }

    void muonEvensOutAGradientsDirections() {
        for (const auto& [height, width] : {std::pair{9, 21}, {21, 9}}) {
            // Orthogonal directions whose strengths differ by a factor of 9 come out within a factor of 2.
            std::vector<float> gradient(9 * 21);
            std::vector<float> momentum = gradient;
            for (int index = 0; index < 9; ++index) {
                gradient[index * width + 8 - index] = static_cast<float>(index + 1);
            }
            Muon muon({.shape = {height, width}, .size = height * width});
            const std::span<const float> direction = muon.direction(gradient, momentum);
            for (std::size_t at = 0; at < gradient.size(); ++at) {
                const float size = direction[at] / (0.2F * std::sqrt(21.0F));
                QVERIFY2(gradient[at] == 0 ? size == 0 : size > 0.65F && size < 1.25F,
                         qPrintable(QString::number(size)));
            }
        }
    }

    void candidatesJoinOnlyIfTheAverageGains() {
        const std::vector members = {memberPredicting(5), memberPredicting(-1.2F), memberPredicting(1)};
        QCOMPARE(chooseCandidates(members, 1, {objectiveFor(0), {0}}), (std::vector{2, 1}));
    }

    void theTimeEstimateCountsWhatAStepCostsBesidesItsRows() {
        const ModelKind& kind = modelKind("tabnet");
        const TableShape shape{32'000, 14, 2};
        const auto seconds = [&](const Options& changes) {
            return estimateSeconds(kind, kind.candidates("balanced", shape, changes), shape);
        };
        QVERIFY(seconds({{"optimiser", "muon"}}) > 1.1 * seconds({{"optimiser", "adamw"}}));
        QVERIFY(seconds({{"epochs", 10.0}, {"batch_size", 16.0}}) > 2 * seconds({{"epochs", 10.0}}));
    }

    void fineTuningStartsFromThePretrainedEncoder() {
        Setting setting("tabnet", 2, {{"epochs", 1.0}, {"learning_rate", 0.000001}});
        // With one column a copy of another, hidden cells can be restored.
        for (int row = 0; row < rowCount; ++row) {
            setting.data.inputs.row(row)[1] = setting.data.inputs.row(row)[0];
        }
        const PretrainedWeights encoder =
            pretrainEncoder(setting.plan.kind, "fast", {{"n_d", 12.0}, {"epochs", 30.0}, {"batch_size", 64.0}},
                            setting.data.schema, setting.data.inputs, setting.plan.folds.front(), 1, setting.context);
        QCOMPARE(encoder.weights.size(), 2);
        QVERIFY(encoder.weights[0] != encoder.weights[1]);
        for (const Curve& curve : encoder.curves) {
            QVERIFY(curve.points[curve.best].validationLoss < 0.9F * curve.points.front().validationLoss);
        }

        setting.plan.pretrained = &encoder;
        const std::vector<Member> members = setting.train();
        QCOMPARE(members.front().options.integer("n_d"), 12);
        const auto model = setting.plan.kind.build(members.front().options, setting.data.schema, 1);
        const int shared = model->layout().find("head.weight")->offset;
        for (int member = 0; member < 2; ++member) {
            COMPARE_NEAR(Eigen::Map<const Vector>(members.at(member).weights.parameters.data(), shared),
                         Eigen::Map<const Vector>(encoder.weights[member].parameters.data(), shared), 1e-4F);
        }
    }
};

QTEST_APPLESS_MAIN(EnsembleTest)
#include "ensemble_test.moc"
