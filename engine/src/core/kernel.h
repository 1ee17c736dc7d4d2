// Run-time choice of vector width, for loops written once in plain C.
#ifndef ORR_CORE_KERNEL_H
#define ORR_CORE_KERNEL_H

#ifdef __GNUC__
#define ORR_INLINE static inline __attribute__((always_inline))
#define ORR_NOINLINE __attribute__((noinline))
#define ORR_COLD __attribute__((noinline, cold))
#define ORR_PREFETCH(address) __builtin_prefetch(address)
#else
#define ORR_PREFETCH(address) (void)(address)
#define ORR_INLINE static __forceinline
#define ORR_NOINLINE __declspec(noinline)
#define ORR_COLD __declspec(noinline)
#endif

/// Defines `static type name parameters`, whose body follows the macro and is compiled both for the
/// baseline and for AVX2. Fused multiply-add stays off, so that both give the same bits.
///
///     ORR_KERNEL(uint32_t, count_set, (const uint8_t *flags, uint32_t n), (flags, n)) { ... }
///
/// `type` cannot be void. A `target` attribute is used because MinGW has no `target_clones`.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and two parenthesised lists
#if defined(__GNUC__) && defined(__x86_64__) && !defined(ORR_BASELINE_ONLY)
#define ORR_KERNEL(type, name, parameters, arguments)                                              \
    ORR_INLINE type name##_body parameters;                                                        \
    __attribute__((target("avx2"))) static type name##_avx2 parameters {                           \
        return name##_body arguments;                                                              \
    }                                                                                              \
    static type name parameters {                                                                  \
        return __builtin_cpu_supports("avx2") ? name##_avx2 arguments : name##_body arguments;     \
    }                                                                                              \
    ORR_INLINE type name##_body parameters
#else
#define ORR_KERNEL(type, name, parameters, arguments) static type name parameters
#endif
// NOLINTEND(bugprone-macro-parentheses)

#endif
