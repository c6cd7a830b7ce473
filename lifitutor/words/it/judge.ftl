judge-link-broken = Questo link è stato troncato o modificato e non si può aprire. Fattelo rimandare e copialo per intero.
judge-link-newer = Questo link è stato modificato, oppure viene da un lifitutor più recente di questo, e non si può aprire.
