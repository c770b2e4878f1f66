#include "tests/editor/export/UnityReader.h"

#include <QProcess>
#include <QRegularExpression>

#include "editor/io/Conversions.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

/// Leaves vert.spv and frag.spv in the folder.
void compileStages(const ShaderLabPass& pass, const UnityDefines& defines, const ScratchFolder& folder, bool optimise) {
    QString head = "#define UNITY_PASS_" + pass.lightMode.toUpper() + '\n';
    const QStringList keywords =
        captures(pass.code, "#pragma (?:multi_compile|shader_feature)(.*)").join(' ').split(' ');
    for (QString define : defines)
        if (!define.startsWith('_') || keywords.contains(define)) head += "#define " + define.replace('=', ' ') + '\n';
    QString code = pass.code;
    code.remove("Packages/com.unity.render-pipelines.universal/ShaderLibrary/");
    QStringList options{"-D", "-V", "-e", "main", "--auto-map-bindings", "--auto-map-locations"}, sources;
    options << "-I" + pathText(sourcePath("tests/editor/export/unity"));
    if (!optimise) options << "-Od";
    for (const QString stage : {"vertex", "fragment"}) {
        const QString entry = captures(code, "#pragma " + stage + R"( (\w+))").value(0);
        sources << "pass." + stage.left(4);
        folder.write(sources.last().toStdString(), ("#define " + entry + " main\n" + head + code).toStdString());
    }
    try {
        runTool("glslangValidator", options + sources, folder.path());
    } catch (const Error&) {
        // Two stages at once take half the time, but glslang 12 then crashes on a fault before it has named it.
        for (const QString& source : sources) runTool("glslangValidator", options + QStringList(source), folder.path());
        throw;
    }
}

} // namespace

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

QString yamlField(const QString& yaml, const QString& key) {
    const qsizetype at = yaml.indexOf(' ' + key + ':');
    if (at < 0) throw Error("there is no key " + key.toStdString());
    const qsizetype start = at + key.size() + 2;
    return yaml.mid(start, yaml.indexOf('\n', start) - start).trimmed();
}

glm::vec4 yamlNumbers(const QString& yaml, const QString& key) {
    const QStringList numbers = captures(yamlField(yaml, key), R"((-?[\d.]+))");
    glm::vec4 read(0);
    for (int i = 0; i < 4; ++i) read[i] = numbers.value(i).toFloat();
    return read;
}

std::string referencedPath(const ExportFiles& files, const QString& reference) {
    if (reference == "{fileID: 0}") return {};
    const std::string line = "\nguid: " + captures(reference, R"(guid: (\w{32}))").value(0).toStdString() + '\n';
    for (const auto& [path, bytes] : files)
        if (path.ends_with(".meta") && bytes.find(line) != std::string::npos) return path.substr(0, path.rfind('.'));
    throw Error("nothing answers to " + reference.toStdString());
}

std::vector<ShaderLabPass> shaderLabPasses(const std::string& shader) {
    const QString text = toQString(shader);
    const QString shared = captures(text, "(?s)(?:HLSL|CG)INCLUDE(.*?)END(?:HLSL|CG)").join('\n');
    std::vector<ShaderLabPass> passes;
    const QRegularExpression pattern(R"re((?s)"LightMode" = "(\w+)"(.*?)(?:HLSL|CG)PROGRAM(.*?)END(?:HLSL|CG))re");
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        passes.push_back({match.captured(1), match.captured(2), shared + match.captured(3)});
    return passes;
}

void checkPass(const ShaderLabPass& pass, const UnityDefines& defines) {
    compileStages(pass, defines, ScratchFolder(), false);
}

CompiledStages passAsGlsl(const ShaderLabPass& pass, const UnityDefines& defines) {
    const ScratchFolder folder;
    compileStages(pass, defines, folder, true);
    const auto glsl = [&](const QString& file) {
        // Without their bindings, so that the program can give out its own.
        return QString(runTool("spirv-cross", {"--version", "450", "--no-es", file}, folder.path()))
            .remove(QRegularExpression(R"(layout\(binding = \d+\) |binding = \d+, )"))
            .toStdString();
    };
    return {glsl("vert.spv"), glsl("frag.spv")};
}

QByteArray runTool(const QString& program, const QStringList& arguments, const std::filesystem::path& folder) {
    QProcess process;
    process.setWorkingDirectory(pathText(folder));
    process.start(program, arguments);
    if (!process.waitForFinished(-1)) throw Error((program + ": " + process.errorString()).toStdString());
    QByteArray printed = process.readAllStandardOutput();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(program.toStdString() + ": " + (printed + process.readAllStandardError()).toStdString());
    return printed;
}

} // namespace inkfrost::testing
