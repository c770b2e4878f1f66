#include "editor/document/Health.h"

#include <algorithm>

#include "editor/io/ShaderCheck.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"
#include "renderer/shadergen/Program.h"

namespace inkfrost {

bool sameLook(const Material& first, const Material& second) {
    const auto sameNode = [](const Node& a, const Node& b) {
        return a.id == b.id && a.type == b.type && a.muted == b.muted && a.inputs == b.inputs && a.source == b.source;
    };
    return first.colorSpace == second.colorSpace && first.catalogue == second.catalogue &&
           first.parameters == second.parameters && first.ramps == second.ramps && first.masks == second.masks &&
           std::ranges::equal(first.nodes, second.nodes, sameNode);
}

Health::Health(QObject* parent) : QObject(parent) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Health::check);
}

void Health::examine(std::shared_ptr<const Material> material) {
    current_ = std::move(material);
    std::vector<Diagnostic> found = validate(*current_);
    const std::string key = hasErrors(found) ? "" : structureKey(*withoutGroups(current_));
    const auto verdict = verdicts_.find(key);
    unchecked_ = verdict == verdicts_.end() ? key : "";
    if (verdict != verdicts_.end()) {
        found.insert(found.end(), verdict->second.begin(), verdict->second.end());
        if (!hasErrors(found)) proven_ = current_;
        // A state that was shown on trust, and has now failed, is taken back.
        if (!hasErrors(found) || (lastGood_ && structureKey(*withoutGroups(lastGood_)) == key)) accept(proven_);
    } else if (isChecking()) {
        // The built-in nodes are known to compile, so the picture need not wait, nor the check compete with it.
        const bool trusted = current_->catalogue == builtInNodes() && !hasCodeNodes(*current_);
        if (trusted) accept(current_);
        pause_.start(trusted ? 400 : 0);
    }
    if (!lastGood_) accept(nullptr);
    diagnosticsDiffer_ |= found != diagnostics_;
    diagnostics_ = std::move(found);
}

void Health::check() {
    if (!isChecking() || checker_.isRunning()) return;
    const auto verdict = std::make_shared<std::vector<Diagnostic>>();
    const auto work = [material = current_, verdict](const Job::Report&) {
        try {
            *verdict = checkShaders(*material);
        } catch (const std::exception& error) {
            *verdict = {{.message = error.what()}};
        }
    };
    checker_.start(work, [this, key = unchecked_, verdict] {
        constexpr std::size_t kRemembered = 256;
        if (verdicts_.size() >= kRemembered) verdicts_.clear();
        verdicts_[key] = *verdict;
        examine(current_);
        announce();
    });
}

void Health::announce() {
    if (std::exchange(diagnosticsDiffer_, false)) Q_EMIT diagnosticsChanged();
    if (std::exchange(lookDiffers_, false)) Q_EMIT lookChanged();
}

void Health::accept(std::shared_ptr<const Material> material) {
    if (!material) material = std::make_shared<const Material>(starterMaterial());
    lookDiffers_ |= lastGood_ && !sameLook(*lastGood_, *material);
    lastGood_ = std::move(material);
}

} // namespace inkfrost
