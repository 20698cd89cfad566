def confusion_counts(y, predicted):
    pairs = list(zip(y, predicted))
    return [pairs.count(pair) for pair in [(1, 1), (-1, 1), (1, -1), (-1, -1)]]


def precision_at_prevalence(tpr, fpr, prevalence):
    return 1 - fpr * (1 - prevalence) / (fpr + prevalence * (tpr - fpr))


def roc_points(y, scores):
    fpr, tpr = [0], [0]
    for t in sorted(set(scores), reverse=True):
        tp, fp, fn, tn = confusion_counts(y, [1 if score >= t else -1 for score in scores])
        fpr.append(fp / (fp + tn))
        tpr.append(tp / (tp + fn))
    return fpr, tpr


def roc_area(y, scores):
    results = []
    for label, score in zip(y, scores):
        for other_label, other in zip(y, scores):
            if label > other_label:
                results.append(1 if score > other else 0.5 if score == other else 0)
    return sum(results) / len(results)


def subject_roc_area(y, scores, subjects):
    labels, seen = dict(zip(subjects, y)), {}
    for subject, score in zip(subjects, scores):
        seen.setdefault(subject, []).append(score)
    return roc_area([labels[k] for k in seen], [sum(own) / len(own) for own in seen.values()])
