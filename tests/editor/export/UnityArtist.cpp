#include "tests/editor/export/UnityArtist.h"

#include <QRegularExpression>
#include "editor/export/SafeNames.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/scene/MeshTools.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/UnityMaterials.h"
#include "tests/editor/export/UnityReader.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

ExportFiles::iterator fileEndingIn(ExportFiles& files, std::string_view ending) {
    return std::ranges::find_if(files, [&](const auto& file) { return file.first.ends_with(ending); });
}

/// As Artist.cs prints a vertex: how many floats each of Unity's channels has.
QString withChannels(QString mesh, const std::vector<int>& sizes) {
    QString channels;
    int offset = 0;
    for (const int size : sizes) {
        channels += QString("    - stream: 0\n      offset: %1\n      dimension: %2\n").arg(offset).arg(size);
        offset += 4 * size;
    }
    return mesh.replace(QRegularExpression("(?s)    - stream.*(?=    m_DataSize)"), channels);
}

} // namespace

ArtistsWork dragOntoFbx(const ExportRequest& request) {
    ExportRequest plain = request;
    SceneObject& object = plain.sample.value().objects.at(0);
    plain.material = std::make_shared<const Material>(presetNamed("classic/lambert"));
    object.materials = {plain.material};
    ExportFiles files = unityExport("unity-urp", request).files, plainFiles = unityExport("unity-urp", plain).files;
    QString mesh = toQString(fileEndingIn(plainFiles, "model.asset")->second);

    const ScratchFolder folder;
    unpack(files, folder.path());
    folder.write("vertices", QByteArray::fromHex(yamlField(mesh, "_typelessdata").toLatin1()).toStdString());
    folder.write("indices", QByteArray::fromHex(yamlField(mesh, "m_IndexBuffer").toLatin1()).toStdString());
    if (const auto masks = fileEndingIn(files, ".bytes"); masks != files.end()) folder.write("masks", masks->second);
    runTool("mcs",
            {"-define:UNITY_EDITOR", "-warnaserror", "-out:artist.exe", "-recurse:*.cs",
             pathText(sourcePath("tests/editor/export/unity/*.cs"))},
            folder.path());
    const QString shader = toQString(files.at(UniqueNames().fileStem(request.material->name) + ".shader"));
    QStringList words{"artist.exe", captures(shader, R"re(CustomEditor "(.*)\.Inspector")re").value(0)};
    for (QString tag : captures(shader, R"re("(Inkfrost\w+" = "[^"]*)")re")) words << tag.replace("\" = \"", "=");
    ArtistsWork work{runTool("mono", words, folder.path())};

    // The artist's mesh is one part.
    for (const QString key : {"indexCount", "m_IndexBuffer", "m_VertexCount", "m_DataSize", "_typelessdata"})
        mesh.replace(QRegularExpression(' ' + key + ": \\w*"),
                     ' ' + key + ": " + (key == "indexCount" ? QString("0") : yamlField(work.printed, key)));
    mesh.replace(mesh.indexOf("indexCount: 0"), 13, "indexCount: " + yamlField(work.printed, "indexCount"));
    std::string& scene = fileEndingIn(files, ".unity")->second;
    QStringList objects = toQString(scene).split("--- !u!1 &");
    for (QString& each : objects)
        if (each.contains("\nMeshRenderer:"))
            each.replace(QRegularExpression("m_LocalRotation: .*"),
                         "m_LocalRotation: {x: -0.70710678, y: 0, z: 0, w: 0.70710678}")
                .replace(QRegularExpression("m_LocalScale: .*"), "m_LocalScale: {x: 100, y: 100, z: 100}");
    scene = objects.join("--- !u!1 &").toStdString();
    const QString prepared = withChannels(mesh, {3, 3, 4, 0, 0, 0, 0, 4, 0, 4, 4, 4});
    fileEndingIn(files, "model.asset")->second = prepared.toStdString();
    work.prepared = files;
    fileEndingIn(files, "model.asset")->second =
        QString(prepared).replace(QRegularExpression(R"((offset: (56|72|88)\s+dimension:) 4)"), "\\1 0").toStdString();
    work.unprepared = files;
    return work;
}

} // namespace inkfrost::testing
