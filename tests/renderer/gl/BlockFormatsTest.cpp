#include <epoxy/gl.h>

#include <QTest>
#include <random>

#include "renderer/gl/HeadlessContext.h"
#include "renderer/scene/ImageCodec.h"
#include "tests/renderer/scene/files/ImageFixtures.h"
#include "tests/support/Pictures.h"

namespace inkfrost::testing {

/// The driver decodes the same random blocks: enough of them to reach each of BC7's modes and partitions many times.
class BlockFormatsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void matchTheDriver() {
        struct Format {
            std::uint32_t dxgi;
            GLenum gl;
            int blockSize, channels;
            bool isSigned = false;
        };
        const HeadlessContext context;
        std::mt19937 random(1);
        constexpr int kSide = 382, kBlocks = 96 * 96;
        for (const Format format : {Format{71, GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, 8, 4},
                                    {74, GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, 16, 4},
                                    {77, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, 16, 4},
                                    {80, GL_COMPRESSED_RED_RGTC1, 8, 1},
                                    {81, GL_COMPRESSED_SIGNED_RED_RGTC1, 8, 1, true},
                                    {83, GL_COMPRESSED_RG_RGTC2, 16, 2},
                                    {84, GL_COMPRESSED_SIGNED_RG_RGTC2, 16, 2, true},
                                    {98, GL_COMPRESSED_RGBA_BPTC_UNORM, 16, 4}}) {
            const bool isBc7 = format.dxgi == 98;
            std::string blocks(kBlocks * format.blockSize, '\0');
            for (char& byte : blocks) byte = static_cast<char>(random());
            // A block's mode is its count of low zero bits.
            for (int i = 0; isBc7 && i < kBlocks; ++i) blocks[16 * i] = static_cast<char>((random() | 1) << i % 8);
            glCompressedTexImage2D(GL_TEXTURE_2D, 0, format.gl, kSide, kSide, 0, std::ssize(blocks), blocks.data());
            std::vector<glm::vec4> drivers(kSide * kSide);
            glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, drivers.data());
            QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});

            const Image ours = decodeImage(ddsFile(kSide, kSide, {.dxgi = format.dxgi}, blocks));
            Image expected = ours;
            for (std::size_t i = 0; i < drivers.size(); ++i) {
                glm::vec4 color = toVector(ours.pixels[i]);
                for (int channel = 0; channel < format.channels; ++channel)
                    color[channel] = format.isSigned ? drivers[i][channel] / 2 + 0.5F : drivers[i][channel];
                expected.pixels[i] = toColor(color);
            }
            // Only BC7 says how to round.
            QVERIFY2(differingPixels(ours, expected, isBc7 ? 0 : 2) == 0, qPrintable(QString::number(format.dxgi)));
        }
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::BlockFormatsTest)
#include "BlockFormatsTest.moc"
