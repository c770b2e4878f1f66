#include <QComboBox>
#include <QListWidget>
#include "editor/shell/Docks.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/NumberField.h"
#include "renderer/mask/Mask.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"
#include "tests/support/GlbBuilder.h"
#include "tests/support/Materials.h"

namespace inkfrost::testing {
namespace {

std::shared_ptr<const Mask> maskNamed(const Material& material, const std::string& name) {
    for (const MaskInput& input : maskInputs(material))
        if (input.name == name) return input.mask;
    return nullptr;
}

void raisePanel(Artist& artist, const char* dock) {
    artist.find(dock).raise();
    QCoreApplication::processEvents();
}

} // namespace

class CastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTimelineAndThePosePanelPoseTheModel() {
        const ScratchFolder folder;
        Artist artist;
        Artist::drop(artist.viewport(), {folder.write("sail.glb", riggedGlb().bytes())});
        QVERIFY(artist.finish());
        const auto pose = [&] { return artist.viewport().scene().objects.front().pose; };
        Artist::click(artist.find("playAnimation"));
        QCOMPARE(pose().animation, "Slide");
        QTRY_VERIFY_WITH_TIMEOUT(artist.viewport().scene().time > 0, kSlowMachineMs);
        QWidget& time = artist.find("animationTime");
        dragAlong(time, {10, time.height() / 2}, time.rect().center());
        const float scrubbed = artist.viewport().scene().time;
        QTest::qWait(100);
        QVERIFY(scrubbed > 0 && scrubbed <= 2 && artist.viewport().scene().time == scrubbed);

        raisePanel(artist, "poseDock");
        auto& objects = artist.find<QListWidget>("objectList");
        Artist::click(*objects.viewport(), objects.visualItemRect(objects.item(1)).center());
        artist.choose("isolateObjects");
        QVERIFY(pose().hidden == std::vector<std::string>{"Sail"});
        QWidget& smile = artist.find("morph:Smile");
        dragAlong(smile, {10, smile.height() / 2}, smile.rect().center());
        QVERIFY(pose().morphs.at("Smile") > 0.1F);
        for (int step = 0; step < 3; ++step) artist.press("Ctrl+Z");
        QVERIFY(pose() == Pose());
    }

    void aVariantHasItsOwnMasksAndFollowsItsBase() {
        const ScratchFolder folder;
        Artist artist;
        artist.willPick(folder.write("work/look.json", toJson(presetNamed("toon/character"), folder.path("work"))));
        artist.press("Ctrl+O");
        QVERIFY(artist.finish());
        Document& base = artist.workspace.tabs.front();
        artist.choose("newVariant");
        Document& hero = artist.workspace.tabs.front();
        QVERIFY(&hero != &base && isVariant(hero.material()));

        artist.choose("maskBrush");
        QTRY_VERIFY_WITH_TIMEOUT(artist.workspace.maskTools.sheet().has_value(), kSlowMachineMs);
        const std::string name = artist.workspace.maskTools.current().value_or(MaskInput()).name;
        const int steps = artist.workspace.history.index();
        const QPoint middle = artist.viewport().rect().center();
        dragAlong(artist.viewport(), middle - QPoint(20, 0), middle + QPoint(20, 0));
        QCOMPARE(artist.workspace.history.index(), steps + 1);
        const auto painted = maskNamed(hero.material(), name);
        QVERIFY(painted && *painted != Mask(painted->side, 0, painted->layout) && !maskNamed(base.material(), name));
        artist.press("Ctrl+Z");
        QVERIFY(!maskNamed(hero.material(), name));
        artist.press("Ctrl+Shift+Z");

        artist.willDo([](QWidget& dialog) {
            auto* canvas = dialog.findChild<QWidget*>("faceCanvas");
            if (canvas) dragAlong(*canvas, {300, 250}, {380, 250});
            return canvas && clickButton(dialog, "OK");
        });
        artist.choose("drawFaceShadow");
        QVERIFY(artist.finish() && maskNamed(hero.material(), "face_map"));

        base.edit("Ink", [](Material& material) { material.set("outline_color", Color{1, 2, 3}); });
        QTRY_VERIFY(hero.material().parameter("outline_color")->value == Value(Color{1, 2, 3}));

        artist.willPick(folder.path("work/英雄.json"));
        artist.press("Ctrl+S");
        QVERIFY(artist.finish() && !hero.isModified());
        rename(folder.path("work"), folder.path("moved"));
        const Material reopened = loadMaterial(folder.path("moved/英雄.json"));
        QVERIFY(isVariant(reopened) && maskNamed(reopened, "face_map") && maskNamed(reopened, name));
        QVERIFY(*maskNamed(reopened, name) == *painted);
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::CastTest>(argc, argv);
}
#include "CastTest.moc"
