#pragma once

#include "renderer/shadergen/Definitions.h"
#include "renderer/shadergen/Dialect.h"
#include "renderer/shadergen/Program.h"

// The one place where a program becomes shader text. docs/architecture.md says how the pieces fit.
namespace inkfrost {

class Emitter;
/// Gives finished text to stand before a call, such as a comment.
using Heading = std::function<std::string(Emitter& emitter, const Call& call)>;

/// What is particular to a target, and the same in all its stages.
struct Adapter {
    const Dialect* dialect = &kGlsl;
    /// They replace the host library's. `in_N` and `has_in_N` say how each uniform is read.
    Definitions definitions;
    /// For each call, and for the results.
    Heading heading;
    /// Gives finished text to stand before each function.
    std::function<std::string(const Definition& function)> functionHeading;
};

/// One light that a stage has at hand, or a loop over many.
struct LightSource {
    /// What `host_light` stands for, which the adapter's `light_direction`, `light_color` and `light_shadow` read.
    std::string light;
    /// Source that holds `@TERMS@`; empty if they simply run once.
    std::string loop;
    /// Pixels that leave a loop at different turns cannot be compared with their neighbours.
    bool derivatives = true;
};

/// The text round one run of a stage.
struct Scaffold {
    /// It may read any definition, and after the graph each result as `out_NAME`. These blanks are filled in:
    ///   @VALUES@      those that the graph and the source before it read
    ///   @EARLY_VALUES@  if present, takes from those the ones that are read before @VALUES@
    ///   @GRAPH@       the calls, the results, the values that the rest reads, and the handing on of varyings
    ///   @FUNCTIONS@   all that the emitter has called so far
    std::string source;
    std::vector<LightSource> lights{{}};
    /// For a vertex stage: what its pixel stage read.
    std::vector<Field> varyings;
    /// Goes before each varying's name, where they are members of something.
    std::string varyingOwner;
    /// It may draw the backs of faces as a surface, and so must ask `host_front_facing`.
    bool twoSided = false;
    /// The source declares all that the graph reads of its host, under the names that nodes use.
    bool declaresContext = false;
    /// If set, the first lighting node's sum starts from this variable, and is left in it after the first source.
    std::string carriedSum;
    /// If set, a 1 that the compiler cannot see, with which a long graph is cut into short runs.
    std::string opaqueOne;
};

/// Writes the stages of one shader file, with just the definitions that they need.
class Emitter {
public:
    /// Both must outlive it.
    Emitter(const Program& program, const Adapter& adapter);

    std::string stage(const StageCode& code, const Scaffold& scaffold);
    /// Within a heading: an operand as that stage reads it.
    std::string expression(const Operand& operand);

    /// Each after those that it calls. One that works without derivatives has a name that ends in `_flat`.
    const std::string& functions() const { return functions_; }
    /// What the pixel stages have read since this was last called. Write those before their vertex stage.
    std::vector<Field> takeVaryings();
    /// Whether any stage so far, or any definition in it, has named this.
    bool uses(const std::string& name) const { return used_.contains(name); }

private:
    std::string graph();
    std::string lightLoops(const std::vector<const Call*>& calls);
    std::string invocation(const GlslFunction& function, const std::vector<Argument>& arguments);
    std::string declaration(ValueType type, const std::string& name) const;

    std::string spelled(std::string_view source, const Definition* function = nullptr);
    std::string named(const std::string& name);
    std::string called(const std::string& name);
    bool needsDerivatives(const std::string& function);
    const Definition* find(const std::string& key) const;

    const Adapter& adapter_;
    const Definitions& library_;
    /// What the program and the stage define, and the nodes' functions.
    Definitions own_;
    std::string functions_;
    std::set<std::string> used_, written_;
    std::map<std::string, bool> needsDerivatives_;
    std::map<std::string, Field> varyings_;

    // Of the stage that is being written.
    const StageCode* code_ = nullptr;
    const Scaffold* scaffold_ = nullptr;
    bool derivatives_ = false;
    std::set<std::string> declared_;
    std::string values_;
};

} // namespace inkfrost
