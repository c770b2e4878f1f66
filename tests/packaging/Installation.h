#pragma once

#include <QProcess>

#include "tests/support/Paths.h"

namespace inkfrost::testing {

/// The folder of the build that this test is part of.
QString buildFolder();

/// Runs a program to its end, and returns its standard output. If it fails, throws an Error with all that it said.
QString outputOf(const QString& program, const QStringList& arguments,
                 const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Inkfrost in a scratch folder whose name has a space and Chinese in it, moved there after it was installed.
class Installation {
public:
    enum class Route { CmakeInstall, DebianPackages };
    /// `INKFROST_INSTALLED_PREFIX` names an installation to try in place of the build at hand.
    static QString givenPrefix();

    explicit Installation(Route route);
    QString path(const QString& relative = {}) const { return prefix_ + '/' + relative; }
    /// A file that is no part of the installation.
    QString scratch(const QString& relative) const;
    /// Has no display, no way to the build, and a home of its own.
    QProcessEnvironment environment() const;
    QString inkfrost(const QStringList& arguments) const;
    /// Empty unless it came that way.
    QStringList debianPackages() const;

private:
    ScratchFolder folder_;
    QString prefix_;
};

} // namespace inkfrost::testing
