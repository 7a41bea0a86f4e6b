#include "engine/core/archive.h"
#include "engine/store/model_file.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

double numberAt(ToyTable& toy, int row, const std::string& column) {
    return std::stod(toy.at(row, column));
}

/// The baselines are fitted before the members, so one short epoch of those is enough.
TrainedModel trainBriefly(const ToyTable& toy, const std::string& target, const std::string& scaling = "robust") {
    TrainSettings settings = toySettings(target, "node");
    settings.split.testShare = 0;
    settings.roles["x"] = Role::Input; // Even where the target is x itself.
    settings.changes = settings.changes.with({{"epochs", 1.0}, {"batch_size", 512.0}, {"scaling", scaling}});
    return trainQuietly({toy.table(), settings}).model;
}

Predictions predictionsOf(const Learner& baseline, const TrainedModel& model, const ToyTable& toy) {
    const Inputs inputs = model.preprocessor().transform(toy.table());
    return model.predictBaseline(baseline, inputs, allRows(inputs.rows()));
}

/// A table whose price is 3 x + noise, with a deviation of 0.1. The values of x are far from normal.
ToyTable skewedLine(Predictions& truth) {
    ToyTable toy(static_cast<int>(truth.rows()));
    Random random(3);
    toy.fill("x", [&](int) { return std::to_string(std::pow(2 * random.uniform(), 4)); });
    toy.fill("price", [&](int row) {
        truth(row, 0) = 3 * numberAt(toy, row, "x");
        return std::to_string(truth(row, 0) + 0.1 * random.normal());
    });
    return toy;
}

} // namespace

class BaselinesTest : public QObject {
    Q_OBJECT
private slots:
    void theyRecoverALinearTruth_data() {
        QTest::addColumn<int>("classes");
        QTest::newRow("regression") << 0;
        QTest::newRow("two classes") << 2;
        QTest::newRow("three classes") << 3;
    }

    void theyRecoverALinearTruth() {
        QFETCH(int, classes);
        constexpr int rows = 6000;
        ToyTable toy(rows);
        const TargetCoding coding{.classes = std::vector<std::string>(classes)};
        Matrix outputs = Matrix::Zero(rows, coding.outputs());
        for (int row = 0; row < rows; ++row) {
            outputs(row, 0) = static_cast<float>(1.5 * numberAt(toy, row, "x") - numberAt(toy, row, "z") +
                                                 (toy.at(row, "colour") == "red" ? 1 : -0.5));
        }
        const Predictions truth = coding.decode(outputs);
        Random random(5);
        toy.fill("drawn", [&](int row) {
            int label = 0;
            for (double draw = random.uniform(); label + 1 < classes && draw > truth(row, label); ++label) {
                draw -= truth(row, label);
            }
            return classes > 0 ? std::to_string(label) : std::to_string(truth(row, 0) + 0.3 * random.normal());
        });

        const TrainedModel model = trainBriefly(toy, "drawn");
        QVERIFY((predictionsOf(linearLearner(), model, toy) - truth).cwiseAbs().mean() < 0.02);
        const Predictions constant = predictionsOf(constantLearner(), model, toy);
        QVERIFY((constant.row(0) - truth.colwise().mean()).cwiseAbs().maxCoeff() < 0.02);
        const std::vector<BaselineMark> marks = model.parts().baselineMarks();
        QVERIFY(marks[1].validationLoss < 0.85 * marks[0].validationLoss);
    }

    void theModelsScalingDoesNotBendALine_data() {
        QTest::addColumn<QString>("scaling");
        for (const char* scaling : {"robust", "standard", "quantile"}) {
            QTest::newRow(scaling) << scaling;
        }
    }

    void theModelsScalingDoesNotBendALine() {
        QFETCH(QString, scaling);
        Predictions truth(1000, 1);
        const ToyTable toy = skewedLine(truth);
        const QTemporaryDir folder;
        const std::string path = folder.filePath("model").toStdString();
        saveModel(trainBriefly(toy, "price", scaling.toStdString()), path);
        QVERIFY((predictionsOf(linearLearner(), loadModel(path), toy) - truth).cwiseAbs().mean() < 0.03);
    }

    void outliersThatSayNothingAreTamed() {
        ToyTable toy(1000);
        toy.fill("price", [&](int row) { return toy.at(row, "x"); });
        for (int row = 0; row < std::ssize(toy.rows); row += 50) {
            toy.at(row, "x") = "40";
            toy.at(row, "price") = "4";
        }
        io::ArchiveWriter blocks;
        QVERIFY(trainBriefly(toy, "price").parts().baselines.at(1).fitted->save(blocks).at("unscaled") == false);
    }
};

QTEST_APPLESS_MAIN(BaselinesTest)
#include "baselines_test.moc"
