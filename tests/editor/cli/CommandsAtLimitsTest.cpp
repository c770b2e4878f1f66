#include <unistd.h>

#include <QProcess>
#include <QTest>

#include "renderer/support/Files.h"
#include "tests/editor/cli/RunProgram.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

using namespace std::string_literals;

class CommandsAtLimitsTest : public QObject {
    Q_OBJECT
    ScratchFolder folder_;

    /// Its length is made up with zeros, which take no room on the disk.
    void writeLarge(const char* name, std::string_view start, std::size_t megabytes) const {
        resize_file(folder_.write(name, start), megabytes * kMegabyte);
    }

    void failsUnder(const QStringList& launcher, const QString& line, const QString& words) const {
        const ProgramResult result = runInkfrost(folder_.path(), QProcess::splitCommand(line), launcher);
        QVERIFY2(result.status == 1 && result.errors.contains(words),
                 qPrintable(QString("%1 gave %2: %3").arg(line).arg(result.status).arg(result.errors)));
    }

    /// With far less memory than the file would take.
    void refuses(const QString& line, const QString& words) const {
        failsUnder({"prlimit", "--data=128000000"}, line, words);
    }

    void noCommandWrites(const QStringList& launcher, const QString& place, const QString& cause) const {
        const std::string folder = place.toStdString();
        for (const char* command : {"render classic/ramp --mesh cube --size 64x64", "ramp bands.hex --width 4096",
                                    "sheet classic/ramp --mesh cube --size 16x16 --angles 1 --stages noon"})
            failsUnder(launcher, command + (" -o " + place) + "/old.png", "old.png: could not be saved: " + cause);
        failsUnder(launcher, "export classic/ramp --to bundle -o " + place, cause);
        QCOMPARE(readFile(folder_.path(folder + "/old.png"), kMegabyte), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder_.path(folder)), {}), 1);
    }

private Q_SLOTS:
    void initTestCase() { folder_.write("bands.hex", "1a1c2c\n5d275d\nef7d57\nffcd75\n"); }

    void refusesLargeFilesUnread() {
        for (const char* name : {"big.obj", "big.fbx", "big.json", "big.gpl"}) writeLarge(name, "x", 2049);
        refuses("info big.obj", "big.obj: it is larger than the limit of 2048 MB");
        refuses("info big.fbx", "big.fbx: it is larger than the limit of 2048 MB");
        refuses("render big.json -o a.png", "big.json: it is larger than the limit of 64 MB");
        refuses("render classic/ramp --stage big.json -o a.png", "big.json: it is larger than the limit of 64 MB");
        refuses("ramp big.gpl -o a.png", "big.gpl: it is larger than the limit of 32 MB");
    }

    void refusesTooManyTrianglesUnread() {
        writeLarge("many.stl", std::string(80, ' ') + "\x01\x2d\x31\x01", 1000);
        writeLarge("many.ply", "ply\nformat binary_little_endian 1.0\nelement face 20000001\nend_header\n", 1000);
        const std::string json = R"({"accessors": [{"count":60000003,"componentType":5126,"type":"VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})";
        writeLarge("many.glb", "glTF\2\0\0\0\0\0\0\x20"s + static_cast<char>(json.size()) + "\0\0\0JSON"s + json, 512);
        std::string polygon = "f", obj;
        for (int corner = 0; corner < 1002; ++corner) polygon += " 1";
        for (int face = 0; face < 20001; ++face) obj.append(polygon).append("\n");
        folder_.write("many.obj", obj);
        for (const QString name : {"many.stl", "many.ply", "many.glb", "many.obj"})
            refuses("info " + name, name + ": it has more than the limit of 20 million triangles");
    }

    void aFullDiskLeavesTheOldFile() {
        folder_.write("full/old.png", "old");
        noCommandWrites({"env", "--ignore-signal=XFSZ", "MESA_SHADER_CACHE_DISABLE=true", "prlimit", "--fsize=64"},
                        "full", "File too large");
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        const auto locked = folder_.write("locked/old.png", "old").parent_path();
        permissions(locked, std::filesystem::perms{0555});
        // Root may write anywhere, unless it gives up that right.
        noCommandWrites(geteuid() == 0 ? QStringList{"setpriv", "--bounding-set=-dac_override"} : QStringList(),
                        "locked", "Permission denied");
        permissions(locked, std::filesystem::perms::owner_all);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::CommandsAtLimitsTest)
#include "CommandsAtLimitsTest.moc"
