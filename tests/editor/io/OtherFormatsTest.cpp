#include <QDataStream>
#include <QTest>

#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Model.h"
#include "tests/editor/io/ModelFixtures.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {
namespace {

/// PMX 2.0: a triangle in one material, on one bone, with a corner at (0, 25, 12.5).
std::string pmxTriangle() {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto floats = [&](std::initializer_list<float> values) {
        for (const float value : values) out << value;
    };
    const auto texts = [&](std::initializer_list<QByteArray> values) {
        for (const QByteArray& value : values) out.writeBytes(value.constData(), value.size());
    };
    out.writeRawData("PMX ", 4);
    floats({2});
    // UTF-8, no further UVs, and indices of one byte.
    out.writeRawData("\x08\x01\x00\x01\x01\x01\x01\x01\x01", 9);
    texts({"a", "", "", ""});
    out << 3;
    for (const glm::vec3 at : {glm::vec3(0), glm::vec3(0, 25, 12.5F), glm::vec3(12.5F, 0, 0)}) {
        floats({at.x, at.y, at.z, 0, 0, -1, 0, 0});
        out << qint8(0) << qint8(0) << 1.F;
    }
    out << 3 << qint8(0) << qint8(1) << qint8(2) << 0 << 1;
    texts({"髪", ""});
    floats({1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    out << qint8(0);
    floats({0, 0, 0, 1, 1});
    out << qint8(-1) << qint8(-1) << qint8(0) << qint8(1) << qint8(0);
    texts({""});
    out << 3 << 1;
    texts({"root", ""});
    floats({0, 5, 0});
    out << qint8(-1) << 0 << qint16(0);
    floats({0, 1, 0});
    out << 0 << 0 << 0 << 0;
    return bytes.toStdString();
}

} // namespace

class OtherFormatsTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;

    /// The triangle of `fbxTriangle`, in metres, after these replacements in its text.
    LoadedModel openFbx(std::initializer_list<std::pair<const char*, const char*>> changes) {
        QString text = QString::fromStdString(fbxTriangle(1, 2, 1, "100"));
        for (const auto& [from, to] : changes) text.replace(from, to);
        return folder_.open("a.fbx", text.toStdString());
    }

private Q_SLOTS:
    void followsObjSmoothingGroups() {
        // Two faces that fold by 37°, and two that fold by 90°.
        const auto normalsAtTheFold = [&](const char* corner, const char* first, const char* second) {
            const QString text = "v 0 0 0\nv 4 0 0\nv 0 1 0\nv %1\n%2\nf 1 2 3\n%3\nf 1 3 4\n";
            const auto mesh = folder_.open("a.obj", text.arg(corner, first, second).toStdString()).mesh;
            return mesh->normals[mesh->indices[0]] == mesh->normals[mesh->indices[3]] ? 1 : 2;
        };
        QCOMPARE(normalsAtTheFold("-4 0 3", "", ""), 1);
        QCOMPARE(normalsAtTheFold("-4 0 3", "s 1", "s 2"), 2);
        QCOMPARE(normalsAtTheFold("-4 0 3", "s off", ""), 2);
        QCOMPARE(normalsAtTheFold("0 0 3", "", ""), 2);
        QCOMPARE(normalsAtTheFold("0 0 3", "s 1", ""), 1);
    }

    void keepsMillimetresAtAPlaceOnAMap() {
        const std::string a = "500000.001 0 5000000\n", b = "500000.004 0 5000000\n", c = "500000.001 0.002 5000000\n";
        const std::map<std::string, std::string> files{
            {"a.obj", "v " + a + "v " + b + "v " + c + "f 1 2 3\n"},
            {"a.ply",
             "ply\nformat ascii 1.0\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\n"
             "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
                 a + b + c + "3 0 1 2\n"},
            {"a.stl", "solid a\nfacet normal 0 0 1\nouter loop\nvertex " + a + "vertex " + b + "vertex " + c +
                          "endloop\nendfacet\nendsolid a\n"}};
        for (const auto& [name, text] : files) {
            const Bounds bounds = folder_.open(name, text).mesh->bounds;
            QVERIFY2(glm::distance(bounds.max - bounds.min, {0.003F, 0.002F, 0}) < 1e-5F, name.c_str());
        }
    }

    void cutsAConcaveFbxPolygonWithinItself() {
        // A U of area 7.
        const auto mesh = openFbx({{"*9", "*24"},
                                   {"0,0,0,100,0,0,0,50,200", "0,0,0,3,0,0,3,3,0,2,3,0,2,1,0,1,1,0,1,3,0,0,3,0"},
                                   {"*3 {\na: 0,1,-3", "*8 {\na: 0,1,2,3,4,5,6,-8"}})
                              .mesh;
        float area = 0;
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            const auto at = [&](int corner) { return mesh->positions[mesh->indices[first + corner]]; };
            QVERIFY(faceNormal(*mesh, first).z >= 0);
            area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
        }
        QCOMPARE(area, 7.F);
    }

    void drawsNeitherHiddenFbxObjectsNorCoarserLevels() {
        const std::pair twin{"\"OO\",1,2", "\"OO\",1,2\nC: \"OO\",1,3"};
        const LoadedModel hidden = openFbx({twin,
                                            {"\"OO\",2,0", "\"OO\",2,0\nC: \"OO\",3,0"},
                                            {"Model: 2",
                                             "Model: 3, \"Model::Ghost\", \"Mesh\" {\nProperties70: {\n"
                                             "P: \"Visibility\", \"Visibility\", \"\", \"A\",0\n}\n}\nModel: 2"}});
        QCOMPARE(hidden.mesh->indices.size(), 3);
        QVERIFY(noticesOf(hidden).endsWith("\"Ghost\""));
        const LoadedModel levels = openFbx({twin,
                                            {"\"OO\",2,0", "\"OO\",4,0\nC: \"OO\",2,4\nC: \"OO\",3,4"},
                                            {"Model: 2",
                                             "Model: 3, \"Model::Far\", \"Mesh\" {\nVersion: 232\n}\n"
                                             "Model: 4, \"Model::Group\", \"LodGroup\" {\nVersion: 232\n}\nModel: 2"}});
        QCOMPARE(levels.mesh->indices.size(), 3);
        QVERIFY(noticesOf(levels).endsWith("\"Far\""));
    }

    void namesAnOldFbxAndASkinningMode() {
        const QString old = errorFrom([&] { openFbx({{"7400", "6100"}}); });
        QVERIFY2(old.contains("FBX 6.1") && old.contains("Save it anew") && !old.contains("damaged"), qPrintable(old));
        const LoadedModel model = openFbx(
            {{"Model: 2", "Deformer: 5, \"Deformer::\", \"Skin\" {\nSkinningType: \"DualQuaternion\"\n}\nModel: 2"}});
        QVERIFY(noticesOf(model).contains("\"DualQuaternion\" is drawn as linear skinning"));
    }

    void opens3ds3mfAndPmxUprightAndInMetres() {
        QCOMPARE(openModelFile(assimpModel("3DS/RotatingCube.3DS")).mesh->indices.size(), 36);
        // 10 by 20 by 30 millimetres, with Z up.
        QVERIFY(spans(*openModelFile(assimpModel("3MF/box.3mf")).mesh, {0, 0, -0.02F}, {0.01F, 0.03F, 0}));
        const LoadedModel figure = folder_.open("a.PMX", pmxTriangle());
        QVERIFY(spans(*figure.mesh, {0, 0, -1}, {1, 2, 0}));
        QCOMPARE(figure.mesh->parts[0].name, "髪");
        QCOMPARE(figure.whole->skins.size(), 1);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::OtherFormatsTest)
#include "OtherFormatsTest.moc"
