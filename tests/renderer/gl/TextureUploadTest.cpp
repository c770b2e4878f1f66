#include "renderer/gl/TextureUpload.h"

#include <QTest>

#include "renderer/gl/HeadlessContext.h"

namespace inkfrost {

class TextureUploadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelOfALargePictureHoldsTheMeans_data() {
        QTest::addColumn<bool>("immutable");
        QTest::newRow("OpenGL 4.1") << false;
        QTest::newRow("OpenGL 4.2") << true;
    }

    void everyLevelOfALargePictureHoldsTheMeans() {
        QFETCH(bool, immutable);
        const HeadlessContext context;
        // Its last strip is short. Red tells the row; green is stripes, which every later level must average.
        Image image(4096, 1280, {});
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                image.at(x, y) = {static_cast<std::uint8_t>(y / 32 * 6), static_cast<std::uint8_t>(x % 2 * 200), 9};
        const GlObject<GlKind::Texture> texture;
        glBindTexture(GL_TEXTURE_2D, texture.name());
        allocateLevels(image.width, image.height, true, immutable);
        uploadLevel(0, image);
        makeMipmaps(image.width, image.height);

        QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
        QVERIFY(glIsEnabled(GL_SCISSOR_TEST) == GL_FALSE && glInteger(GL_DRAW_FRAMEBUFFER_BINDING) == 0);
        for (int level = 0; level <= 5; ++level) {
            Image found(image.width >> level, image.height >> level, {});
            glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, found.pixels.data());
            for (int y = 0; y < found.height; ++y) {
                const Color last = found.at(found.width - 1, y);
                QCOMPARE(last.r, (y << level) / 32 * 6);
                QCOMPARE_LE(std::abs(last.g - (level == 0 ? 200 : 100)), 1);
            }
        }
    }
};

} // namespace inkfrost

QTEST_GUILESS_MAIN(inkfrost::TextureUploadTest)
#include "TextureUploadTest.moc"
