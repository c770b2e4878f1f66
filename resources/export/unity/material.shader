// @TITLE@, exported by Inkfrost. Exporting again replaces this file.
Shader "@NAME@"
{
    Properties
    {
        @PROPERTIES@
    }

    SubShader
    {
        @REQUIREMENTS@Tags { @TAGS@ }

        @LANGUAGE@INCLUDE
        @SHARED@
        END@LANGUAGE@
        @PASSES@
    }

    CustomEditor "@SCRIPTS@.Inspector"
}
