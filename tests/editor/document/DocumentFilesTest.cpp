#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QTest>
#include <csignal>

#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/document/Changes.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

class DocumentFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // First, while this process has no other thread, and so can fork.
    void killingASaveNeverDamagesTheFile() {
        const ScratchFolder folder;
        const auto file = folder.path("saved.json");
        std::vector<std::unique_ptr<Document>> versions;
        std::vector<std::string> texts;
        for (const char letter : {'a', 'b'}) {
            Material material = starterMaterial();
            material.description.assign(letter == 'a' ? 300'000 : 200'000, letter);
            texts.push_back(toJson(material, folder.path()));
            versions.push_back(std::make_unique<Document>(material));
            versions.back()->load(folder.write("saved.json", texts.back()));
        }
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            int started[2];
            QCOMPARE(pipe(started), 0);
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            char signal = 0;
            if (saver == 0) {
                alarm(60);
                versions[round % 2]->save(file);
                if (write(started[1], &signal, 1) != 1) _exit(1);
                for (int turn = round + 1;; ++turn) versions[turn % 2]->save(file);
            }
            close(started[1]);
            const auto heard = read(started[0], &signal, 1);
            close(started[0]);
            usleep(random() % 3000);
            kill(saver, SIGKILL);
            int status = 0;
            waitpid(saver, &status, 0);
            QVERIFY(heard == 1 && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            QCOMPARE(std::ranges::count(texts, textOfFile(file)), 1);
        }
    }

    void everyPresetSavesAsTheBytesItWasOpenedFrom() {
        const ScratchFolder folder;
        int tried = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("materials"))) {
            if (entry.path().extension() != ".json") continue;
            const auto copy = folder.write("copy.json", textOfFile(entry.path()));
            Document document({});
            document.load(copy);
            remove(copy);
            document.save(copy);
            QVERIFY2(textOfFile(copy) == textOfFile(entry.path()), entry.path().c_str());
            ++tried;
        }
        QVERIFY(tried >= 5);
    }

    void aFileInAnotherStyleKeepsItsBytesUntilItIsEdited() {
        const ScratchFolder folder;
        const std::string text =
            "\xEF\xBB\xBF" + toQString(toJson(starterMaterial(), folder.path())).replace("\n", " \r\n\t").toStdString();
        const auto file = folder.write("written elsewhere.JSON", text);
        Document document({});
        document.load(file);
        QVERIFY(!document.isModified());
        document.save(file);
        QVERIFY(textOfFile(file) == text);

        describe(document, "edited");
        document.save(file);
        QCOMPARE(loadMaterial(file).description, "edited");
        QVERIFY(!document.isModified());
        document.history().undo();
        QVERIFY(document.isModified());
        document.save(file);
        QVERIFY(textOfFile(file) == text);
    }

    void saveAsKeepsTexturePathsRight() {
        const ScratchFolder folder;
        Material material = starterMaterial();
        material.set("albedo_map", toUtf8(folder.write("project/textures/skin.png", "")));
        Document document({});
        document.load(folder.write("project/first.json", toJson(material, folder.path("project"))));
        document.save(folder.write("project/looks/second.json", ""));
        QVERIFY(toQString(textOfFile(document.file())).contains("\"../textures/skin.png\""));

        rename(folder.path("project"), folder.path("雪 材质"));
        const auto textures = texturesOf(loadMaterial(folder.path("雪 材质/looks/second.json")));
        QVERIFY(textures == std::vector{folder.path("雪 材质/textures/skin.png")});
    }

    void aCopyLeavesTheDocumentWithItsFile() {
        const ScratchFolder folder;
        Document document(starterMaterial());
        document.save(folder.path("own.json"));
        describe(document, "edited");
        document.saveCopy(folder.path("copy.json"));
        QCOMPARE(loadMaterial(folder.path("copy.json")).description, "edited");
        QCOMPARE(document.file(), folder.path("own.json"));
        QVERIFY(document.isModified());
    }

    // The kernel refuses the write part of the way through, as it does when the disk fills.
    void runningOutOfRoomLeavesTheOldFile() {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        failToSave([&](const auto&) { return setrlimit(RLIMIT_FSIZE, &tight) == 0; },
                   [&] { return setrlimit(RLIMIT_FSIZE, &usual) == 0; }, "File too large");
    }

    // Root may write anywhere, so it saves as nobody.
    void aReadOnlyFolderLeavesTheOldFile() {
        const uid_t user = geteuid();
        std::filesystem::path locked;
        failToSave(
            [&](const std::filesystem::path& folder) {
                permissions(locked = folder, std::filesystem::perms{0555});
                return user != 0 || seteuid(65534) == 0;
            },
            [&] {
                const bool restored = seteuid(user) == 0;
                permissions(locked, std::filesystem::perms::owner_all);
                return restored;
            },
            "Permission denied");
    }

private:
    static void failToSave(const std::function<bool(const std::filesystem::path&)>& hinder,
                           const std::function<bool()>& allow, const QString& cause) {
        const ScratchFolder folder;
        const auto file = folder.path("look.json");
        Document document(starterMaterial());
        document.save(file);
        const std::string before = textOfFile(file);
        describe(document, std::string(100'000, 'x'));

        const bool hindered = hinder(folder.path());
        const QString message = errorFrom([&] { document.save(file); });
        QVERIFY(allow() && hindered);
        QVERIFY2(message.contains("look.json") && message.contains(cause), qPrintable(message));
        QVERIFY(textOfFile(file) == before);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
        QVERIFY(document.isModified());
        document.save(file);
        QCOMPARE(loadMaterial(file).description.size(), 100'000U);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::DocumentFilesTest)
#include "DocumentFilesTest.moc"
