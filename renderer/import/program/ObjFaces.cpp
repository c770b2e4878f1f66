#include "renderer/import/program/ObjFaces.h"

#include <array>
#include <charconv>
#include <glm/glm.hpp>
#include <map>

#include "renderer/import/Bytes.h"
#include "renderer/import/SlotNames.h"
#include "renderer/import/program/Polygons.h"
#include "renderer/import/program/Words.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Model.h"

namespace inkfrost {
namespace {

/// How many positions, UVs and normals: the order in which a corner names them.
using ObjCounts = std::array<std::size_t, 3>;

/// Counts the line if it defines one of those.
void countObjEntry(std::string_view keyword, ObjCounts& counts) {
    if (keyword == "v") ++counts[0];
    if (keyword == "vt") ++counts[1];
    if (keyword == "vn") ++counts[2];
}

std::string_view withoutComment(std::string_view line) {
    return line.substr(0, line.find('#'));
}

/// For a line that has lost its keyword, and so starts with a blank.
std::size_t countWords(std::string_view rest) {
    std::size_t words = 0;
    for (std::size_t i = 1; i < rest.size(); ++i)
        words += static_cast<int>(isBlank(rest[i - 1])) & static_cast<int>(!isBlank(rest[i]));
    return words;
}

/// Reads the file three times: for its counts, so that one past the limit is refused before it takes any memory;
/// for its lists of positions, UVs and normals; and for its faces, which may come before what they use.
class ObjReader {
public:
    ObjReader(std::unique_ptr<std::istream> text, const std::function<void(float)>& progress)
        : lines_(std::move(text), [&progress, read = 0.F](std::size_t bytes, std::size_t size) mutable {
              progress(std::min(1.F, (read += bytes) / (3.F * size + 1)));
          }) {}

    ObjFaces read() && {
        survey();
        readLists();
        result_.origin = farOrigin(positions_);
        if (result_.origin != glm::dvec3(0)) readLists();
        readFaces();
        Mesh& mesh = result_.mesh;
        for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
            mesh.parts[slot].firstIndex = mesh.indices.size();
            mesh.parts[slot].indexCount = slots_[slot].size();
            if (slot == 0)
                mesh.indices = std::move(slots_[0]);
            else
                mesh.indices.insert(mesh.indices.end(), slots_[slot].begin(), slots_[slot].end());
        }
        if (hasSmoothGroups_) smoothGroups();
        return std::move(result_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        if (!lines_.ended()) throw Error(kModelCutOff);
        throw Error("line " + std::to_string(lines_.number()) + ": " + cause);
    }

    void survey() {
        for (std::string_view line; lines_.next(line);) {
            const std::string_view keyword = takeWord(line);
            countObjEntry(keyword, totals_);
            if (keyword == "f") {
                triangles_ += std::max<std::size_t>(countWords(withoutComment(line)), 2) - 2;
                checkTriangleCount(triangles_);
            }
            result_.hasPointsOrLines |= keyword == "p" || keyword == "l";
            result_.hasCurves |= keyword == "curv" || keyword == "surf";
            if (!lines_.ended()) checkLastLine(keyword, line);
        }
        if (triangles_ > 0) return;
        if (result_.hasCurves) throw Error("it has no triangles, only NURBS. Export it as polygons");
        throw Error(totals_[0] > 0 ? kOnlyPointsAndLines : "it has no triangles");
    }

    /// OBJ has no end mark, so only a last line that is unfinished shows a cut.
    void checkLastLine(std::string_view keyword, std::string_view rest) {
        if (keyword == "v" || keyword == "vt" || keyword == "vn") throw Error(kModelCutOff);
        if (keyword != "f") return;
        rest = trimmed(withoutComment(rest));
        const std::string_view last = rest.substr(rest.find_last_of(" \t") + 1), first = takeWord(rest);
        if (countWords(rest) < 2 || std::ranges::count(first, '/') != std::ranges::count(last, '/') ||
            (last.ends_with('/') && !first.ends_with('/')))
            throw Error(kModelCutOff);
        result_.mayBeCutOff = true;
    }

    /// What follows the number in its word is let pass, as in the `1.#IND` that old Windows programs write.
    double number(std::string_view word) const {
        if (word.starts_with('+')) word.remove_prefix(1);
        double value = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
        if (error != std::errc()) fail(inQuotes(word.substr(0, 20)) + " is not a number");
        if (end == word.data() + word.size() || *end != ',') return value;
        std::string withPoint(word);
        std::ranges::replace(withPoint, ',', '.');
        return number(withPoint);
    }

    /// Returns how many there were, up to the six of a position with a colour.
    std::size_t readNumbers(std::string_view rest, std::size_t fewest, std::array<double, 6>& numbers) const {
        numbers = {};
        std::size_t count = 0;
        for (std::string_view word; count < numbers.size() && !(word = takeWord(rest)).empty() && word[0] != '#';)
            numbers[count++] = number(word);
        if (count < fewest) fail("it has too few numbers");
        return count;
    }

    void readLists() {
        positions_.clear();
        uvs_.clear();
        normals_.clear();
        colors_.clear();
        positions_.reserve(totals_[0]);
        uvs_.reserve(totals_[1]);
        normals_.reserve(totals_[2]);
        lines_.rewind();
        std::array<double, 6> values{};
        for (std::string_view line; lines_.next(line);) {
            const std::string_view keyword = takeWord(line);
            if (keyword == "v") {
                if (readNumbers(line, 3, values) == values.size()) {
                    colors_.resize(positions_.size(), {255, 255, 255});
                    const glm::vec4 srgb(values[3], values[4], values[5], 1);
                    colors_.push_back(glm::any(glm::isnan(srgb)) ? Color{255, 255, 255} : toColor(srgb));
                }
                positions_.emplace_back(glm::dvec3(values[0], values[1], values[2]) - result_.origin);
            } else if (keyword == "vt") {
                readNumbers(line, 1, values);
                uvs_.emplace_back(values[0], values[1]);
            } else if (keyword == "vn") {
                readNumbers(line, 3, values);
                normals_.emplace_back(values[0], values[1], values[2]);
            }
        }
        if (!colors_.empty()) colors_.resize(positions_.size(), {255, 255, 255});
        // They differ from the first reading's if the file is still being written.
        totals_ = {positions_.size(), uvs_.size(), normals_.size()};
    }

    void readFaces() {
        newestAt_.assign(positions_.size(), kNoVertex);
        // Seams add vertices. Room that is never used costs nothing.
        const std::size_t likely = std::ranges::max(totals_) * 3 / 2;
        result_.mesh.positions.reserve(likely);
        result_.mesh.normals.reserve(likely);
        result_.mesh.uvs.reserve(uvs_.empty() ? 0 : likely);
        origins_.reserve(likely);
        lines_.rewind();
        std::string material;
        std::uint32_t slot = kNoVertex;
        std::vector<std::string_view> words;
        std::vector<std::uint32_t> corners;
        for (std::string_view line; lines_.next(line);) {
            const std::string_view keyword = takeWord(line);
            countObjEntry(keyword, seen_);
            if (keyword == "mtllib") result_.libraries.emplace_back(trimmed(line));
            if (keyword == "usemtl") {
                material = trimmed(line);
                slot = kNoVertex;
            }
            if (keyword == "s") setSmoothingGroup(takeWord(line));
            if (keyword != "f") continue;
            words.clear();
            line = withoutComment(line);
            for (std::string_view word; !(word = takeWord(line)).empty();) words.push_back(word);
            if (words.size() < 3) continue;
            if (slot == kNoVertex) slot = slotOf(material);
            corners.clear();
            const glm::vec3 normal = group_ == kFlatGroup ? flatNormal(words) : glm::vec3(0);
            for (const std::string_view word : words) corners.push_back(vertexOf(word, slot, normal));
            triangulate(corners, result_.mesh.positions, slots_[slot]);
        }
    }

    void setSmoothingGroup(std::string_view word) {
        group_ = word == "on" ? 1 : kFlatGroup;
        std::from_chars(word.data(), word.data() + word.size(), group_);
    }

    /// Zero if the face has no area, or has normals of its own.
    glm::vec3 flatNormal(const std::vector<std::string_view>& corners) const {
        const auto at = [&](std::size_t corner) {
            std::string_view word = corners[corner];
            return glm::dvec3(positions_[takeIndex(word, 0)]);
        };
        glm::dvec3 sum(0);
        if (!normals_.empty() && std::ranges::count(corners[0], '/') == 2) return sum;
        for (std::size_t i = 2; i < corners.size(); ++i) sum += glm::cross(at(i - 1) - at(0), at(i) - at(0));
        return unitOr(sum);
    }

    /// Gives the vertices of one group at one position the mean of their faces' normals, however sharp the fold.
    void smoothGroups() {
        Mesh& mesh = result_.mesh;
        const Points points(mesh.positions);
        const Fans fans(mesh.indices, points);
        std::vector<std::pair<std::uint32_t, std::uint32_t>> corners;
        for (std::size_t point = 0; point < points.count; ++point) {
            corners.clear();
            for (const std::uint32_t corner : fans.at(point))
                if (const std::uint32_t group = origins_[mesh.indices[corner]].group; group != kNoGroup)
                    corners.emplace_back(group, corner);
            std::ranges::sort(corners);
            for (auto first = corners.begin(), last = first; first != corners.end();) {
                glm::vec3 sum(0);
                for (; last != corners.end() && last->first == first->first; ++last)
                    sum += faceNormal(mesh, last->second) * cornerAngle(mesh, last->second);
                // Where the two sides of a card cancel, the normals are left to be made.
                const glm::vec3 normal = glm::length(sum) > 1e-3F ? glm::normalize(sum) : glm::vec3(0);
                for (; first != last; ++first) mesh.normals[mesh.indices[first->second]] = normal;
            }
        }
    }

    std::uint32_t slotOf(const std::string& material) {
        const auto [entry, added] = slotsByName_.try_emplace(material, slots_.size());
        if (added) {
            checkSlotCount(slotsByName_.size());
            // The others join the first in the end.
            slots_.emplace_back().reserve(entry->second == 0 ? 3 * triangles_ : 0);
            result_.mesh.parts.push_back({material});
        }
        return entry->second;
    }

    /// Takes one number of a corner such as `7/3/-1`, with its slash. Returns its place in the list, or kNoVertex.
    std::uint32_t takeIndex(std::string_view& corner, std::size_t list) const {
        std::int64_t written = 0;
        corner.remove_prefix(std::from_chars(corner.data(), corner.data() + corner.size(), written).ptr -
                             corner.data());
        if (!corner.empty() && !corner.starts_with('/')) fail("a face's corner is not made of whole numbers");
        corner.remove_prefix(corner.empty() ? 0 : 1);
        // Some exporters number UVs or normals that they do not write.
        if (list > 0 && (written == 0 || totals_[list] == 0)) return kNoVertex;
        const std::size_t index = written < 0 ? seen_[list] + written : written - 1;
        if (index >= totals_[list]) fail("a face uses a vertex that is not there");
        return index;
    }

    /// Corners of one slot share a vertex if they have the same position, and equal UVs and normals.
    /// `faceNormal` stands in for a normal that the corner lacks.
    std::uint32_t vertexOf(std::string_view corner, std::uint32_t slot, glm::vec3 faceNormal) {
        const std::uint32_t position = takeIndex(corner, 0), uvIndex = takeIndex(corner, 1);
        const std::uint32_t normalIndex = takeIndex(corner, 2);
        const glm::vec2 uv = uvIndex == kNoVertex ? glm::vec2(0) : uvs_[uvIndex];
        const glm::vec3 normal = normalIndex == kNoVertex ? faceNormal : normals_[normalIndex];
        const std::uint32_t group = normalIndex == kNoVertex && group_ != kFlatGroup ? group_ : kNoGroup;
        hasSmoothGroups_ |= group != kNoGroup;
        Mesh& mesh = result_.mesh;
        // A pole can have thousands of vertices, so only the newest are compared.
        constexpr int kMostCompared = 16;
        std::uint32_t vertex = newestAt_[position];
        for (int step = 0; step < kMostCompared && vertex != kNoVertex; ++step, vertex = origins_[vertex].older)
            if (origins_[vertex].slot == slot && origins_[vertex].group == group && mesh.normals[vertex] == normal &&
                (uvs_.empty() || mesh.uvs[vertex] == uv))
                return vertex;
        origins_.push_back({slot, group, newestAt_[position]});
        mesh.positions.push_back(positions_[position]);
        mesh.normals.push_back(normal);
        if (!uvs_.empty()) mesh.uvs.push_back(uv);
        if (!colors_.empty()) mesh.colors.push_back(colors_[position]);
        return newestAt_[position] = origins_.size() - 1;
    }

    /// Smoothing groups: that of `s off`, and that of faces before any `s`, whose folds decide.
    static constexpr std::uint32_t kFlatGroup = 0, kNoGroup = kNoVertex;

    struct VertexOrigin {
        /// `older` is the vertex that was made before it from the same position.
        std::uint32_t slot = 0, group = kNoGroup, older = kNoVertex;
    };

    ObjLines lines_;
    ObjCounts totals_{}, seen_{};
    std::size_t triangles_ = 0;
    std::uint32_t group_ = kNoGroup;
    bool hasSmoothGroups_ = false;
    std::vector<glm::vec3> positions_, normals_;
    std::vector<glm::vec2> uvs_;
    std::vector<Color> colors_;
    std::vector<std::uint32_t> newestAt_;
    std::vector<VertexOrigin> origins_;
    std::map<std::string, std::uint32_t> slotsByName_;
    /// Each slot's indices.
    std::vector<std::vector<std::uint32_t>> slots_;
    ObjFaces result_;
};

} // namespace

ObjFaces readObjFaces(std::unique_ptr<std::istream> text, const std::function<void(float)>& progress) {
    return ObjReader(std::move(text), progress).read();
}

} // namespace inkfrost
