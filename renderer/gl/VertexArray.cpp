#include "renderer/gl/VertexArray.h"

#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {

VertexArray::VertexArray(const Mesh& mesh) {
    bind();
    for (const VertexAttribute& attribute : vertexAttributes())
        std::visit([&](auto array) { add(mesh.*array, attribute.blank); }, attribute.array);
}

void VertexArray::setIndices(const std::vector<std::uint32_t>& indices) {
    upload(GL_ELEMENT_ARRAY_BUFFER, indices.data(), indices.size() * sizeof(std::uint32_t));
}

void VertexArray::bind() const {
    glBindVertexArray(array_.name());
    // These belong to the context, not to the vertex array.
    for (const auto& [location, blank] : blanks_) glVertexAttrib4fv(location, &blank.x);
}

void VertexArray::setInstances(GLuint buffer) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (GLuint axis = 0; axis < 3; ++axis) {
        glVertexAttribPointer(next_ + axis, 4, GL_FLOAT, GL_FALSE, 3 * sizeof(glm::vec4),
                              reinterpret_cast<const void*>(axis * sizeof(glm::vec4)));
        glVertexAttribDivisor(next_ + axis, 1);
        glEnableVertexAttribArray(next_ + axis);
    }
}

void VertexArray::upload(GLenum target, const void* bytes, std::size_t size) {
    glBindBuffer(target, buffers_.emplace_back().name());
    glBufferData(target, static_cast<GLsizeiptr>(size), bytes, GL_STATIC_DRAW);
}

} // namespace inkfrost
