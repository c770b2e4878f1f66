#pragma once

#include <inkfrost/Mesh.h>

#include "renderer/gl/GlObject.h"

namespace inkfrost {

/// A mesh's attributes on the GPU, each at the location that renderer/scene/VertexAttributes.h gives it.
class VertexArray {
public:
    /// Leaves it bound, as `add` and `setIndices` need.
    explicit VertexArray(const Mesh& mesh);

    /// One more attribute, at the next location. It reads as `blank` if there are no values.
    template <typename Element>
    void add(const std::vector<Element>& values, glm::vec4 blank = {0, 0, 0, 1}) {
        const GLuint location = next_++;
        if (values.empty()) {
            blanks_.emplace_back(location, blank);
            return;
        }
        upload(GL_ARRAY_BUFFER, values.data(), values.size() * sizeof(Element));
        if constexpr (std::is_same_v<Element, Color>)
            glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
        else
            glVertexAttribPointer(location, Element::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(location);
    }
    void setIndices(const std::vector<std::uint32_t>& indices);
    void bind() const;
    /// The three attributes after its own come from this buffer, once for each instance. It must be bound.
    void setInstances(GLuint buffer) const;

private:
    void upload(GLenum target, const void* bytes, std::size_t size);

    GlObject<GlKind::VertexArray> array_;
    std::vector<GlObject<GlKind::Buffer>> buffers_;
    std::vector<std::pair<GLuint, glm::vec4>> blanks_;
    GLuint next_ = 0;
};

} // namespace inkfrost
