#pragma once

#include <inkfrost/Renderer.h>
#include <array>
#include <map>

namespace inkfrost {

/// Where moving objects have touched the ground lately. What follows a path leaves the same tracks at a given time,
/// however that was reached. What its host moves is followed from frame to frame.
class Tracks {
public:
    struct Print {
        glm::vec3 position{0};
        float seconds = 0;
    };

    using Prints = std::map<std::array<int, 3>, Print>;
    static constexpr float kPrintRadius = 0.085F;

    /// Brings them up to the scene's time.
    void follow(const Scene& scene);
    const Prints& prints() const { return prints_; }
    /// Whether the object with this index has moved in the last few frames.
    bool isMoving(std::size_t object) const { return object < followed_.size() && followed_[object].framesStill < 30; }

private:
    struct Followed {
        std::weak_ptr<const Mesh> mesh;
        glm::mat4 transform{1};
        Path path;
        Pose pose;
        int framesStill = 1000;
        /// Its lowest points in its own space, at even steps through its animation.
        std::map<int, std::vector<glm::vec3>> soles;
    };

    void press(const SceneObject& object, Followed& followed, const glm::mat4& transform, float seconds);

    std::vector<Followed> followed_;
    Prints prints_;
    std::optional<float> seconds_;
    float refill_ = 0;
};

} // namespace inkfrost
