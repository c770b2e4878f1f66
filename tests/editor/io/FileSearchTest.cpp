#include <QTest>

#include "renderer/import/FileSearch.h"
#include "tests/editor/io/ModelFixtures.h"

namespace inkfrost::testing {

class FileSearchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void matchesAcrossNormalFormsAndCase() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"caf\u00e9.png", "cafe\u0301.png"},
            {"E\u0301CORCE/BOIS.PNG", "\u00e9corce/bois.png"},
            {"\u30ac\u30e9\u30b9.png", "\u30ab\u3099\u30e9\u30b9.png"},
            {"КОРА.png", "textures/кора.png"},
            {"GR\xdcN.png", "grün.png"},
            {"%C3%89t%C3%A9.ktx2", "e\u0301te\u0301.webp"}};
        for (const auto& [written, stored] : cases) {
            const ScratchFolder folder;
            const auto file = folder.write("a/" + stored, "pixels");
            const auto found = FileSearch(folder.path("a/model.obj")).findImage(written);
            QVERIFY2(found && isSameName(*found, file), stored.c_str());
        }
    }

    void keepsAccentsApart() {
        const ScratchFolder folder;
        folder.write("a/cote.png", "pixels");
        QVERIFY(!FileSearch(folder.path("a/model.obj")).findImage("côté.png"));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::FileSearchTest)
#include "FileSearchTest.moc"
