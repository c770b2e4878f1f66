#include "editor/graph/TidyLayout.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "renderer/material/Edits.h"

namespace inkfrost {
namespace {

/// A node that this one feeds, and how far down that node's inputs the wire arrives, from 0 to 1.
struct Consumer {
    int node = 0;
    float share = 0;
};
using Consumers = std::vector<std::vector<Consumer>>;

Consumers consumersIn(const Material& material) {
    const int count = int(material.nodes.size());
    std::unordered_map<std::string_view, int> indices;
    for (int index = 0; index < count; ++index) indices[material.nodes[index].id] = index;
    Consumers consumers(count);
    for (int index = 0; index < count; ++index) {
        const Node& node = material.nodes[index];
        const NodeDefinition* definition = definitionOf(material, node);
        for (const auto& [name, input] : node.inputs) {
            const Link* link = std::get_if<Link>(&input);
            if (!link || !indices.contains(link->node)) continue;
            const PortDefinition* port = definition ? definition->input(name) : nullptr;
            const float share = port ? float(port - definition->inputs.data()) / definition->inputs.size() : 1;
            consumers[indices[link->node]].push_back({index, share});
        }
    }
    return consumers;
}

/// Columns from the right: each node lies just left of the leftmost that it feeds.
std::vector<std::vector<int>> columnsOf(const Consumers& consumers) {
    const int count = int(consumers.size());
    std::vector<std::vector<int>> sources(count);
    std::vector<int> waiting(count), depth(count), ready;
    for (int node = 0; node < count; ++node) {
        for (const Consumer& consumer : consumers[node]) sources[consumer.node].push_back(node);
        waiting[node] = int(consumers[node].size());
        if (waiting[node] == 0) ready.push_back(node);
    }
    std::vector<std::vector<int>> columns;
    for (int done = 0, unplaced = 0; done < count; ++done) {
        if (done == int(ready.size())) {
            // Only cycles are left, so one of their wires has to run backwards.
            while (waiting[unplaced] <= 0) ++unplaced;
            waiting[unplaced] = 0;
            ready.push_back(unplaced);
        }
        const int node = ready[done];
        columns.resize(std::max<std::size_t>(columns.size(), depth[node] + 1));
        columns[depth[node]].push_back(node);
        for (const int source : sources[node]) {
            if (waiting[source] <= 0) continue;
            depth[source] = std::max(depth[source], depth[node] + 1);
            if (--waiting[source] == 0) ready.push_back(source);
        }
    }
    return columns;
}

} // namespace

std::vector<glm::vec2> tidyPlaces(const Material& material, const std::function<float(const Node&)>& heightOf) {
    const Consumers consumers = consumersIn(material);
    std::vector<std::vector<int>> columns = columnsOf(consumers);
    std::vector<glm::vec2> places(material.nodes.size(), glm::vec2(0));
    std::vector<float> heights, arrival(places.size());
    for (const Node& node : material.nodes) heights.push_back(heightOf(node));

    float x = (float(columns.size()) - 1) * kColumnPitch;
    for (std::vector<int>& column : columns) {
        // In the order in which their wires arrive, so that few cross. The Output leads the nodes that feed nothing.
        for (const int node : column) {
            arrival[node] = material.nodes[node].type == kOutputNode ? -1 : 0;
            for (const Consumer& each : consumers[node]) {
                arrival[node] += (places[each.node].y + each.share * heights[each.node]) / consumers[node].size();
            }
        }
        std::ranges::stable_sort(column, {}, [&](int node) { return arrival[node]; });
        // Stacked from the top, because the panel is much wider than it is tall.
        float y = 0;
        for (const int node : column) {
            places[node] = {x, y};
            y = std::ceil((y + heights[node] + kNodeGap) / 10) * 10;
        }
        x -= kColumnPitch;
    }
    return places;
}

} // namespace inkfrost
