#include <QtTest>

#include "editor/export/Writer.h"
#include "renderer/support/Files.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;

class ExportWriterTest : public QObject {
    Q_OBJECT

    using Conflicts = std::vector<ExportConflict>;
    std::unique_ptr<testing::ScratchFolder> folder_;

    std::string read(std::string_view name) const { return readFile(folder_->path(name), kMegabyte); }
    Conflicts conflicts(const ExportFiles& files) const { return exportConflicts(files, folder_->path()); }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<testing::ScratchFolder>(); }

    void exportingAgainUpdatesOnlyWhatDiffers() {
        folder_->write("notes.txt", "mine");
        QVERIFY(writeExport({{"a", "1"}, {"雪/b", "1"}, {"old", "1"}}, folder_->path()));
        const auto longAgo = last_write_time(folder_->path("a")) - std::chrono::hours(1);
        last_write_time(folder_->path("a"), longAgo);
        QVERIFY(writeExport({{"a", "1"}, {"雪/b", "2"}}, folder_->path()));
        QVERIFY(last_write_time(folder_->path("a")) == longAgo);
        QCOMPARE(read("雪/b") + read("old") + read("notes.txt"), "21mine");
        // Another target's files, or another material's, are still known.
        QVERIFY(conflicts({{"old", "2"}}).empty());
    }

    void foreignAndEditedFilesStopItBeforeItWrites() {
        writeExport({{"edited", "1"}}, folder_->path());
        folder_->write("edited", "tuned");
        folder_->write("foreign", "mine");
        const ExportFiles files{{"a", "2"}, {"edited", "2"}, {"foreign", "2"}};
        QCOMPARE(conflicts(files), (Conflicts{{"edited", true}, {"foreign", false}}));
        QVERIFY(testing::errorFrom([&] {
                    writeExport(files, folder_->path(), {{"edited", true}});
                }).contains("foreign"));
        QVERIFY(!exists(folder_->path("a")));
        QCOMPARE(read("edited") + read("foreign"), "tunedmine");

        QVERIFY(writeExport(files, folder_->path(), conflicts(files)));
        QCOMPARE(read("edited") + read("foreign"), "22");
        QVERIFY(conflicts({{"edited", "3"}, {"foreign", "3"}}).empty());
    }

    void whatAKilledExportWroteIsKnown() {
        // The folder as it stands halfway, which is what a kill would leave.
        const testing::ScratchFolder left;
        const auto copyHalfway = [&](float share) {
            if (share > 0) copy(folder_->path(), left.path());
            return true;
        };
        writeExport({{"a", "1"}, {"b", "1"}}, folder_->path(), {}, copyHalfway);
        QVERIFY(exists(left.path("a")) && !exists(left.path("b")));
        left.write("b", "mine");
        QCOMPARE(exportConflicts({{"a", "2"}, {"b", "2"}}, left.path()), (Conflicts{{"b", false}}));
    }

    void aFileThatHappensToMatchStaysTheUsers() {
        folder_->write("a", "1");
        QVERIFY(writeExport({{"a", "1"}}, folder_->path()));
        QCOMPARE(conflicts({{"a", "2"}}), (Conflicts{{"a", false}}));
    }

    void aDamagedManifestMakesEveryFileTheUsers() {
        writeExport({{"a", "1"}}, folder_->path());
        folder_->write(kExportManifest, "{\"files\": [");
        QCOMPARE(conflicts({{"a", "2"}}), (Conflicts{{"a", false}}));
    }

    void foldersAndBrokenLinksAreInTheWay() {
        folder_->write("a/inside", "mine");
        create_symlink(folder_->path("nowhere"), folder_->path("b"));
        QCOMPARE(conflicts({{"a", "1"}, {"b", "1"}}), (Conflicts{{"a", false}, {"b", false}}));
    }

    void whatWasWrittenBeforeACancelOrAFailureIsKnown() {
        QVERIFY(!writeExport({{"a", "1"}, {"b", "1"}}, folder_->path(), {}, [](float share) { return share == 0; }));
        QVERIFY(exists(folder_->path("a")) && !exists(folder_->path("b")));
        folder_->write("file", "mine");
        QVERIFY(testing::errorFrom([&] {
                    writeExport({{"c", "1"}, {"file/d", "1"}}, folder_->path());
                }).contains("could not be made"));
        QVERIFY(conflicts({{"a", "2"}, {"c", "2"}}).empty());
    }
};

QTEST_GUILESS_MAIN(ExportWriterTest)
#include "ExportWriterTest.moc"
