#include <malloc.h>

#include <QLineEdit>
#include <QScrollBar>
#include <cstdio>

#include "editor/document/RampStroke.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/io/Conversions.h"
#include "editor/library/LibraryModel.h"
#include "editor/library/LibraryView.h"
#include "editor/viewport/Viewport.h"
#include "renderer/material/Edits.h"
#include "tests/bench/WindowBench.h"
#include "tests/editor/shell/Artist.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

/// Named costs at one size.
using Costs = std::vector<std::pair<const char*, double>>;

/// The mean CPU time of `work` and of the painting that it causes. That of the window's thread leaves out thumbnails,
/// shader checks and a software renderer's pixels.
double costOf(int times, const std::function<void(int)>& work) {
    const double before = cpuMs(CLOCK_THREAD_CPUTIME_ID);
    for (int turn = 0; turn < times; ++turn) {
        work(turn);
        QCoreApplication::processEvents();
    }
    return (cpuMs(CLOCK_THREAD_CPUTIME_ID) - before) / times;
}

Costs graphCosts(int nodes) {
    Artist artist;
    GraphView& graph = *artist.window.findChild<GraphView*>();
    const Material material = chainOfNodes(nodes);
    QCoreApplication::processEvents();
    Costs costs{{"Open", costOf(1, [&](int) { artist.workspace.tabs.add(material); })}};
    if (!QTest::qWaitFor([&] { return artist.viewport().isCurrent(); }, kSlowMachineMs)) qFatal("nothing was drawn");
    const auto drag = [&](const std::function<void(Material&, float)>& change) {
        MaterialEdit edit;
        edit.begin(artist.workspace.tabs.front(), "Drag");
        const double cost =
            costOf(10, [&](int turn) { edit.preview([&](Material& m) { change(m, static_cast<float>(turn)); }); });
        edit.commit();
        return cost;
    };
    costs.emplace_back("One move of a slider", drag([](Material& m, float turn) {
                           setInput(m, {"mix", "amount"}, 0.1F + turn / 50);
                       }));
    costs.emplace_back("One move of a node", drag([](Material& m, float) { m.node("mix")->position.x += 10; }));
    costs.emplace_back("Frame all", costOf(1, [&](int) { artist.find<QAction>("frameAllNodes").trigger(); }));
    costs.emplace_back("Offer nodes for a wire", costOf(3, [&](int) {
                           graph.offerNodes({}, {}, InputId{"mix", "base"});
                           QApplication::activePopupWidget()->close();
                       }));
    costs.emplace_back("Select all and copy", costOf(1, [&](int) {
                           artist.find<QAction>("selectAllNodes").trigger();
                           artist.find<QAction>("copyNodes").trigger();
                       }));
    costs.emplace_back("Paste", costOf(1, [&](int) { artist.find<QAction>("pasteNodes").trigger(); }));
    costs.emplace_back("Tidy", costOf(1, [&](int) { artist.find<QAction>("tidyNodes").trigger(); }));
    return costs;
}

Costs libraryCosts(int materials) {
    const ScratchFolder folder;
    Material material = starterMaterial();
    for (int index = 0; index < materials; ++index) {
        material.name = "Look " + std::to_string(index);
        folder.write(material.name + ".json", toJson(material, folder.path()));
    }
    Artist artist;
    LibraryModel& library = *artist.window.findChild<LibraryModel*>();
    const auto listed = [&] {
        if (!QTest::qWaitFor([&] { return !library.isScanning(); }, kSlowMachineMs)) qFatal("the scan did not end");
    };
    listed();
    Costs costs{{"Read the folder, in the background",
                 costOf(1, [&](int) { scanLibrary(pathText(folder.path()), true, {}, [] { return true; }); })}};
    costs.emplace_back("Show the list", costOf(1, [&](int) {
                           library.setOwnFolder(pathText(folder.path()));
                           listed();
                       }));
    auto& search = artist.find<QLineEdit>("librarySearch");
    costs.emplace_back("One key of a search",
                       costOf(6, [&](int turn) { search.setText(QString("look 1").left(turn + 1)); }));
    search.clear();
    QScrollBar& bar = *artist.window.findChild<LibraryView*>()->verticalScrollBar();
    costs.emplace_back("Scroll a page", costOf(10, [&](int) { bar.triggerAction(QScrollBar::SliderPageStepAdd); }));
    return costs;
}

Costs historyCosts(int strokes) {
    Artist artist;
    artist.window.setUpdatesEnabled(false);
    RampTools& tools = artist.workspace.rampTools;
    const auto heapMegabytes = [] { return static_cast<double>(mallinfo2().uordblks) / 1e6; };
    const double heap = heapMegabytes();
    const auto stroke = [&](int turn) {
        RampTools::Settings settings = tools.settings();
        settings.tool = RampTools::Tool::Brush;
        settings.color = {static_cast<std::uint8_t>(turn % 256), static_cast<std::uint8_t>(turn / 256), 99};
        tools.setSettings(settings);
        RampStroke gesture(tools);
        gesture.begin(artist.workspace.tabs.front(), static_cast<float>(turn % 9) / 10, 0.5F);
        gesture.end();
    };
    Costs costs{{"Paint them", strokes * costOf(strokes, stroke)}};
    costs.emplace_back("Memory, MB", heapMegabytes() - heap);
    History& history = artist.workspace.history;
    if (history.count() != strokes) qFatal("%d strokes made %d steps", strokes, history.count());
    costs.emplace_back("Undo them", strokes * costOf(strokes, [&](int) { history.undo(); }));
    return costs;
}

void compareSizes(const char* unit, int usual, Costs (*measure)(int)) {
    const Costs little = measure(usual), large = measure(10 * usual);
    std::printf("\n%-44s %9d %9d %7s\n", unit, usual, 10 * usual, "ratio");
    for (std::size_t row = 0; row < little.size(); ++row)
        std::printf("%-44s %9.1f %9.1f %7.2f\n", little[row].first, little[row].second, large[row].second,
                    large[row].second / little[row].second);
}

} // namespace

Material chainOfNodes(int nodes) {
    Material material = starterMaterial();
    const InputId end{outputNode(material)->id, "color"};
    Link last = *linkInto(*outputNode(material), "color");
    for (int place = 0; std::ssize(material.nodes) < nodes; ++place) {
        const std::string id = addNode(material, "mix", {place / 10 * 260, 400 + place % 10 * 160});
        connectPorts(material, last, {id, "base"});
        setInput(material, {id, "amount"}, 0.001F);
        last = {id, "color"};
    }
    connectPorts(material, last, end);
    return material;
}

void benchScaling() {
    compareSizes("CPU ms, by nodes", 50, graphCosts);
    compareSizes("CPU ms, by materials in the Library", 100, libraryCosts);
    compareSizes("CPU ms, by strokes in the history", 500, historyCosts);
}

} // namespace inkfrost::testing
