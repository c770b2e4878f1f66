#include <inkfrost/MaterialFile.h>
#include <inkfrost/Renderer.h>

#include <QTest>
#include <array>

#include "renderer/gl/GlObject.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/gl/RenderTarget.h"
#include "renderer/material/Edits.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

constexpr int kHostSide = 64;
constexpr std::array<GLenum, 12> kHostSwitches{
    GL_DEPTH_TEST,   GL_CULL_FACE,        GL_BLEND,  GL_MULTISAMPLE,         GL_RASTERIZER_DISCARD,
    GL_DEPTH_CLAMP,  GL_FRAMEBUFFER_SRGB, GL_DITHER, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SCISSOR_TEST, GL_PRIMITIVE_RESTART};

/// All that docs/library.md says is given back, and some that it says is left alone.
std::map<GLenum, std::array<float, 4>> hostState() {
    std::vector<GLenum> queries{GL_DRAW_FRAMEBUFFER_BINDING,
                                GL_READ_FRAMEBUFFER_BINDING,
                                GL_RENDERBUFFER_BINDING,
                                GL_CURRENT_PROGRAM,
                                GL_VERTEX_ARRAY_BINDING,
                                GL_ARRAY_BUFFER_BINDING,
                                GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                GL_PIXEL_PACK_BUFFER_BINDING,
                                GL_PIXEL_UNPACK_BUFFER_BINDING,
                                GL_ACTIVE_TEXTURE,
                                GL_VIEWPORT,
                                GL_SCISSOR_BOX,
                                GL_DEPTH_FUNC,
                                GL_DEPTH_WRITEMASK,
                                GL_COLOR_WRITEMASK,
                                GL_CULL_FACE_MODE,
                                GL_FRONT_FACE,
                                GL_POLYGON_MODE,
                                GL_BLEND_SRC_RGB,
                                GL_BLEND_DST_RGB,
                                GL_BLEND_SRC_ALPHA,
                                GL_BLEND_DST_ALPHA,
                                GL_BLEND_EQUATION_RGB,
                                GL_BLEND_EQUATION_ALPHA,
                                GL_PATCH_VERTICES,
                                GL_UNPACK_ALIGNMENT,
                                GL_UNPACK_ROW_LENGTH,
                                GL_PACK_ALIGNMENT,
                                GL_PACK_ROW_LENGTH,
                                GL_COLOR_CLEAR_VALUE,
                                GL_DEPTH_CLEAR_VALUE,
                                GL_POLYGON_OFFSET_FACTOR,
                                GL_DRAW_BUFFER,
                                GL_READ_BUFFER};
    queries.insert(queries.end(), kHostSwitches.begin(), kHostSwitches.end());
    std::map<GLenum, std::array<float, 4>> state;
    for (const GLenum query : queries) glGetFloatv(query, state[query].data());
    return state;
}

/// Sets what a game might have left, each unlike both OpenGL's default and what the renderer needs.
class OddState {
public:
    OddState() {
        const char* text = "#version 410\nvoid main() { gl_Position = vec4(0); }";
        program_ = glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &text);
        glUseProgram(program_);
        glBindVertexArray(vertices_.name());
        for (const GLenum target :
             {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER})
            glBindBuffer(target, buffer_.name());
        for (const GLenum capability : kHostSwitches)
            setEnabled(capability, capability != GL_DEPTH_TEST && glIsEnabled(capability) == GL_FALSE);
        glScissor(0, 0, kHostSide, kHostSide);
        glActiveTexture(GL_TEXTURE7);
        glDepthFunc(GL_GREATER);
        glDepthMask(GL_FALSE);
        glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
        glCullFace(GL_FRONT_AND_BACK);
        glFrontFace(GL_CW);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glPolygonOffset(30, 3000);
        glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_DST_ALPHA);
        glBlendEquationSeparate(GL_MAX, GL_FUNC_SUBTRACT);
        glPatchParameteri(GL_PATCH_VERTICES, 16);
        for (const GLenum layout : {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH})
            glPixelStorei(layout, 8);
        glClearDepth(0.25);
    }
    ~OddState() { glDeleteProgram(program_); }
    OddState(const OddState&) = delete;
    OddState& operator=(const OddState&) = delete;

private:
    GLuint program_ = 0;
    GlObject<GlKind::VertexArray> vertices_;
    GlObject<GlKind::Buffer> buffer_;
};

/// A game's context and cleared framebuffer.
struct GameWindow {
    explicit GameWindow(double depth = 1) {
        target.bind({kHostSide, kHostSide});
        glClearColor(0, 1, 0, 1);
        glClearDepth(depth);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    static Image read() {
        Image image(kHostSide, kHostSide);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        glReadPixels(0, 0, kHostSide, kHostSide, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        return image;
    }
    HeadlessContext context;
    RenderTarget target{GL_RGBA8};
};
constexpr Color kGameBackground{0, 255, 0};

std::shared_ptr<Material> hostedPreset(const std::string& name) {
    return std::make_shared<Material>(loadMaterial(sourcePath("materials/" + name + ".json")));
}

Scene hostedBall(std::shared_ptr<const Material> material) {
    return {.stage = defaultStage(),
            .objects = {{std::make_shared<const Mesh>(builtInMesh("sphere")), {std::move(material)}}}};
}

} // namespace

/// What docs/library.md promises a game.
class HostingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void hostStateSurvivesAndDoesNotShow_data() {
        QTest::addColumn<QString>("preset");
        for (const char* name : {"toon/cel", "toon/hologram", "snow/fresh-snow", "classic/snow"})
            QTest::newRow(name) << name;
    }
    void hostStateSurvivesAndDoesNotShow() {
        QFETCH(QString, preset);
        const Scene scene = hostedBall(hostedPreset(preset.toStdString()));
        const Image plain = [&] {
            const GameWindow window;
            Renderer().draw(scene);
            return GameWindow::read();
        }();
        QVERIFY(plain.at(kHostSide / 2, kHostSide / 2) != kGameBackground);

        const GameWindow window;
        const OddState odd;
        const auto before = hostState();
        Renderer().draw(scene);
        QVERIFY(hostState() == before);
        QVERIFY(GameWindow::read() == plain);
        QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
    }

    void hostStateSurvivesTheOtherCallsAndErrors() {
        const GameWindow window;
        const OddState odd;
        const auto before = hostState();
        Renderer renderer;
        Scene scene = hostedBall(hostedPreset("toon/cel"));
        renderer.present(scene, {kHostSide, kHostSide});
        renderer.picture(scene, {16, 16});
        renderer.probe(scene, {16, 16});
        scene.objects[0].materials.clear();
        QVERIFY_THROWS_EXCEPTION(Error, renderer.draw(scene));
        QVERIFY(hostState() == before);
        QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
    }

    void drawsOnlyWithinTheViewportAndScissor() {
        const GameWindow window;
        glViewport(32, 0, 32, 32);
        glScissor(0, 0, kHostSide, 16);
        glEnable(GL_SCISSOR_TEST);
        Renderer().draw(hostedBall(hostedPreset("toon/cel")));
        const Image image = GameWindow::read();
        QVERIFY(image.at(48, 14) != kGameBackground);
        for (int y = 0; y < kHostSide; ++y)
            for (int x = 0; x < kHostSide; ++x) QVERIFY((x >= 32 && y < 16) || image.at(x, y) == kGameBackground);
    }

    void whatTheHostDrewNearerHidesIt() {
        const GameWindow window(0);
        Renderer().draw(hostedBall(hostedPreset("toon/cel")));
        QVERIFY(GameWindow::read() == Image(kHostSide, kHostSide, kGameBackground));
    }

    void valuesAndTwinsCompileNothing() {
        const GameWindow window;
        Renderer renderer;
        Scene scene = hostedBall(hostedPreset("snow/fresh-snow"));
        renderer.draw(scene);
        const Renderer::Statistics first = renderer.statistics();
        QVERIFY(first.programsCompiled > 0);
        const auto twin = hostedPreset("snow/fresh-snow");
        scene.objects.push_back({scene.objects[0].mesh, {twin}});
        for (const float size : {0.F, 0.3F, 1.F}) {
            twin->set("snow_size", size);
            twin->set("snow_color", toColor({size, 0, 0, 1}));
            renderer.draw(scene);
        }
        QCOMPARE(renderer.statistics().programsCompiled, first.programsCompiled);
        QCOMPARE(renderer.statistics().meshUploads, first.meshUploads);
    }

    void aSaveShowsInTheNextFrame() {
        const ScratchFolder folder;
        const auto saveFlat = [&](Color color, const char* name) {
            Material flat{.name = name};
            setInput(flat, {addNode(flat, kOutputNode, {}), "color"}, color);
            return folder.write("flat.json", toJson(flat, folder.path()));
        };
        MaterialFile look(saveFlat({255, 0, 0}, "Red"));
        const GameWindow window;
        Renderer renderer;
        const Scene scene = hostedBall(look.material());
        QCOMPARE(renderer.picture(scene, {16, 16}).at(8, 8), (Color{255, 0, 0}));
        saveFlat({0, 0, 255}, "Blue");
        QCOMPARE(look.poll(), MaterialFile::Change::Reloaded);
        QCOMPARE(renderer.picture(scene, {16, 16}).at(8, 8), (Color{0, 0, 255}));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::HostingTest)
#include "HostingTest.moc"
