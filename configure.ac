AC_PREREQ([2.69])
AC_INIT([fillit], [1.2.0])
AC_CONFIG_SRCDIR([src/dlx/dlx.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
: "${AR_FLAGS=cr}" "${ARFLAGS=cr}" # the default, cru, draws a warning from GNU ar
AC_SUBST([ARFLAGS])
AM_PROG_AR
LT_INIT

# Elsewhere -std=c11 hides POSIX until it is asked for. These systems show everything by default,
# and asking would hide the rest, such as the number of cores.
AS_CASE([$host_os], [*bsd* | dragonfly* | darwin*], [PROJECT_CPPFLAGS=],
    [PROJECT_CPPFLAGS="-D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64"])

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are needed])])
AC_SEARCH_LIBS([clock_gettime], [rt])
AC_SEARCH_LIBS([iconv_open], [iconv])
AC_CHECK_FUNCS([sched_getaffinity])

# FILLIT_TRY_FLAG(FLAG, VARIABLE): adds a flag to the variable if the compiler and linker take it.
AC_DEFUN([FILLIT_TRY_FLAG], [
    AC_MSG_CHECKING([whether $CC takes $1])
    fillit_saved_cflags=$CFLAGS
    CFLAGS="$CFLAGS -Werror $1"
    AC_LINK_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
        [AC_MSG_RESULT([yes]); $2="$$2 $1"], [AC_MSG_RESULT([no])])
    CFLAGS=$fillit_saved_cflags])

PROJECT_CFLAGS="-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes"
PROJECT_CFLAGS="$PROJECT_CFLAGS -Wmissing-prototypes -Wvla -Wformat=2"
# The learned weights, and so the node counts, should not depend on the processor.
FILLIT_TRY_FLAG([-ffp-contract=off], [PROJECT_CFLAGS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
AS_IF([test "$enable_werror" = yes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -Werror"])

AC_ARG_ENABLE([sanitizers],
    [AS_HELP_STRING([--enable-sanitizers=LIST], [build with -fsanitize=LIST (address,undefined)])])
AS_IF([test "$enable_sanitizers" = yes], [enable_sanitizers=address,undefined])
AS_IF([test "${enable_sanitizers:-no}" != no], [
    SANITIZERS=$enable_sanitizers
    PROJECT_CFLAGS="$PROJECT_CFLAGS -fsanitize=$SANITIZERS -fno-sanitize-recover=all"
    PROJECT_CPPFLAGS="$PROJECT_CPPFLAGS -DNO_FORCED_INLINING"])
AC_SUBST([SANITIZERS])
AC_SUBST([PROJECT_CFLAGS])

AC_ARG_ENABLE([assertions],
    [AS_HELP_STRING([--enable-assertions], [check internal invariants (default: with sanitizers)])],
    [], [enable_assertions=${SANITIZERS:+yes}])
AS_IF([test "$enable_assertions" != yes], [PROJECT_CPPFLAGS="$PROJECT_CPPFLAGS -DNDEBUG"])
AC_SUBST([PROJECT_CPPFLAGS])

AM_PATH_PYTHON([3.9], [], [:])
AM_CONDITIONAL([HAVE_PYTHON], [test "$PYTHON" != : && test "$enable_shared" = yes])

# Nothing below may stop a build: it is all for the tests. pkg-config is run by hand, because its
# Autoconf macros would make autoreconf fail where it is not installed.
AC_ARG_VAR([PKG_CONFIG], [the pkg-config program, which finds Check])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_MSG_CHECKING([for Check])
AS_IF(["$PKG_CONFIG" --exists 'check >= 0.11' 2>/dev/null], [
    have_check=yes
    CHECK_CFLAGS=$("$PKG_CONFIG" --cflags check)
    CHECK_LIBS=$("$PKG_CONFIG" --libs check)], [have_check=no])
AC_MSG_RESULT([$have_check])
AC_SUBST([CHECK_CFLAGS])
AC_SUBST([CHECK_LIBS])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

FILLIT_TRY_FLAG([-Wl,--wrap=fillit_probe], [linker_wraps])
AM_CONDITIONAL([HAVE_WRAP], [test -n "$linker_wraps"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
