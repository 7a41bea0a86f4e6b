#pragma once

#include "engine/kernels/isa.h"

#include <QTest>

namespace tabscope::test {

/// For `initTestCase_data`: runs every case on each instruction set that the CPU has.
inline void addInstructionSets() {
    QTest::addColumn<QString>("instructionSet");
    for (const std::string& name : kernels::instructionSets()) {
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
}

/// For `init`.
inline void useCurrentInstructionSet() {
    QFETCH_GLOBAL(QString, instructionSet);
    kernels::useInstructionSet(instructionSet.toStdString());
}

} // namespace tabscope::test
