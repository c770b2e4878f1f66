#include <sys/prctl.h>

#include <atomic>
#include <cstdlib>

#include "renderer/material/Edits.h"
#include "tests/editor/viewport/ViewBench.h"

namespace {

std::atomic<bool> largeAllocationsFail = false;

bool onRenderThread() {
    std::array<char, 16> name{};
    prctl(PR_GET_NAME, name.data());
    return std::string_view(name.data()) == "render";
}

} // namespace

void* operator new(std::size_t size) {
    if (void* memory = largeAllocationsFail && size > 16'000 && onRenderThread() ? nullptr : std::malloc(size))
        return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace inkfrost::testing {

class ViewportMemoryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aModelThatDoesNotFitIsReportedAndDrawnLater() {
        Material subdividing = bandedMaterial();
        setInput(subdividing, {outputNode(subdividing)->id, "subdivide"}, true);
        connectPorts(subdividing, {addNode(subdividing, "vector", {}), "vector"},
                     {outputNode(subdividing)->id, "offset"});
        setInput(subdividing, {"vector", "value"}, glm::vec3(0));
        ViewBench bench(subdividing, "cube");
        QVERIFY(bench.rest());
        bench.workspace.model.replaceMesh(std::make_shared<const Mesh>(builtInMesh("sphere")));
        largeAllocationsFail = true;
        bench.view().grabFramebuffer();
        bool probed = true;
        bench.view().probe({200, 200}, nullptr, {}, [&](const auto& found) { probed = found.has_value(); });
        bench.view().finishWork();
        largeAllocationsFail = false;
        QVERIFY(!probed);
        QVERIFY(bench.view().trouble().contains("not enough memory"));

        bench.workspace.stage.edit({}, [](Stage& stage) { stage.background = {0, 64, 0}; });
        QVERIFY(bench.rest());
        QCOMPARE(bench.view().trouble(), QString());
        QVERIFY(nearly(bench.colorAt(bench.at(0.8F)), kLitBand));
    }
};

} // namespace inkfrost::testing

QTEST_MAIN(inkfrost::testing::ViewportMemoryTest)
#include "ViewportMemoryTest.moc"
